/** @param {string} selector @param {ParentNode} [root] */
export const all = (selector, root = document) =>
  /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {string} selector @param {ParentNode} [root] */
export const one = (selector, root = document) => all(selector, root)[0];

/** @param {HTMLElement} notice @param {string} text */
export function tell(notice, text) {
  notice.textContent = text;
  notice.hidden = !text;
}

/**
 * Says why a call to the API failed, with a link to sign in where that would help.
 * @param {Error & {signIn?: Node}} error
 * @param {HTMLElement} [notice]
 */
export function showFailure(error, notice = one("#failure")) {
  tell(notice, error.message);
  if (error.signIn) notice.append(" ", error.signIn);
  notice.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLInputElement} field @returns {boolean} Whether its text is now on the clipboard. */
export function copyText(field) {
  field.select();
  return document.execCommand("copy"); // navigator.clipboard is missing on a forum without HTTPS
}
