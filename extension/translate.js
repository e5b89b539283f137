// Fills the extension's own pages with words in the browser's language.

document.documentElement.lang = chrome.i18n.getMessage("languageTag");
for (const element of document.querySelectorAll("[data-message]")) {
  element.textContent = chrome.i18n.getMessage(element.getAttribute("data-message") ?? "");
}
