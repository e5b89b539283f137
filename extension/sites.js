// The sites that the user has turned on. Each is one key of the extension's storage: its origin.

/**
 * The origin of a web page; null for the browser's own pages and for files.
 * @param {string | undefined} address
 */
export function siteOf(address) {
  return address && /^https?:/.test(address) ? new URL(address).origin : null;
}

/**
 * In Firefox a pattern with a port never matches, so the content script checks the port itself.
 * @param {string} site
 */
export function patternFor(site) {
  const { protocol, hostname } = new URL(site);
  return `${protocol}//${hostname}/*`;
}

export async function chosenSites() {
  return Object.keys(await chrome.storage.local.get(null));
}

/** @param {string} site */
export function isGranted(site) {
  return chrome.permissions.contains({ origins: [patternFor(site)] });
}

/**
 * Must be called straight from a click. The browser's prompt may close the popup, so the background does the rest.
 * @param {string} site
 */
export async function turnOn(site) {
  const [granted] = await Promise.all([
    chrome.permissions.request({ origins: [patternFor(site)] }),
    chrome.storage.local.set({ [site]: true }),
  ]);
  if (!granted) await chrome.storage.local.remove(site);
}

/** @param {string} site */
export async function turnOff(site) {
  await chrome.storage.local.remove(site);
  const pattern = patternFor(site);
  const stillNeeded = (await chosenSites()).some((other) => patternFor(other) === pattern);
  if (!stillNeeded) await chrome.permissions.remove({ origins: [pattern] });
}
