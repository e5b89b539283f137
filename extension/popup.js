import { chosenSites, isGranted, siteOf, turnOff, turnOn } from "./sites.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} site */
async function showSwitch(site) {
  const on = (await chosenSites()).includes(site) && (await isGranted(site));
  byId("site").textContent = new URL(site).host;
  byId("state").textContent = chrome.i18n.getMessage(on ? "isOn" : "isOff");
  const button = byId("switch");
  button.textContent = chrome.i18n.getMessage(on ? "turnOff" : "turnOn");
  button.className = on ? "on" : "off";
  button.hidden = false;
  button.onclick = () => (on ? turnOff(site) : turnOn(site)).finally(() => showSwitch(site));
}

chrome.tabs.query({ active: true, currentWindow: true }).then(([tab]) => {
  const site = siteOf(tab?.url);
  if (site) showSwitch(site);
  else byId("state").textContent = chrome.i18n.getMessage("noSite");
});
