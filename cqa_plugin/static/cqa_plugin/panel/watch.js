// Keeps one panel beside the page's ask form, as that form comes and goes.

import { Forum } from "./api.js";
import { AskForm, findAskForm } from "./forms.js";
import { backoff } from "./pacer.js";
import { openPanel } from "./panel.js";

/**
 * What differs between the extension and a page's own script.
 * @typedef {object} Platform
 * @property {() => string[]} apiRoots Where the plugin's API may be, most likely first.
 * @property {(root: ShadowRoot) => void | Promise<void>} addStyles
 */

const TAG = "cqa-panel";
const LOOK_DELAY = 100; // ms; gathers a burst of changes to the page into one look

/**
 * @param {Platform} platform
 * @returns {() => void} Removes the panel and stops watching.
 */
export function watchPage(platform) {
  const forum = new Forum(location.origin, platform.apiRoots);
  const watching = new AbortController();
  /** @type {{form: AskForm, element: HTMLElement, life: AbortController} | null} */
  let open = null;
  let looking = false;
  let composing = false;
  let failures = 0;
  let retryAt = 0;

  function close() {
    open?.life.abort();
    open?.element.remove();
    open = null;
  }

  async function look() {
    if (open && (!open.element.isConnected || open.form.container !== findAskForm()?.container)) close();
    if (open || Date.now() < retryAt || !vacantForm()) return;

    const element = document.createElement(TAG);
    const root = element.attachShadow({ mode: "open" });
    try {
      await forum.connect();
      await platform.addStyles(root);
    } catch {
      retryAt = Date.now() + backoff(++failures);
      return;
    }
    // The page may have changed in the meantime, or the other copy of this script may have come first.
    const found = vacantForm();
    // A panel that opened during a composition would not know to wait for its end.
    if (!found || composing || watching.signal.aborted) return;
    open = { form: new AskForm(found), element, life: new AbortController() };
    open.form.place(element);
    openPanel(root, open.form, forum, open.life.signal);
  }

  function lookSoon() {
    open?.form.trackFields();
    if (looking) return;
    looking = true;
    setTimeout(() => {
      look().finally(() => {
        looking = false;
      });
    }, LOOK_DELAY);
  }

  const observer = new MutationObserver(lookSoon);
  observer.observe(document.documentElement, { childList: true, subtree: true });
  /** @param {Event} event */
  function notice({ type }) {
    if (type.startsWith("composition")) composing = type === "compositionstart";
    lookSoon();
  }
  for (const type of ["focusin", "input", "compositionstart", "compositionend"]) {
    document.addEventListener(type, notice, { capture: true, signal: watching.signal });
  }
  lookSoon();

  return () => {
    watching.abort();
    observer.disconnect();
    close();
  };
}

function vacantForm() {
  return document.querySelector(TAG) ? null : findAskForm();
}
