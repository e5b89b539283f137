// Runs the panel on a page for as long as its site is turned on.

import { likelyApiRoots } from "../cqa_plugin/static/cqa_plugin/panel/api.js";
import styles from "../cqa_plugin/static/cqa_plugin/panel/panel.css";
import { watchPage } from "../cqa_plugin/static/cqa_plugin/panel/watch.js";
import { chosenSites } from "./sites.js";

/** @type {import("../cqa_plugin/static/cqa_plugin/panel/watch.js").Platform} */
const platform = {
  apiRoots: () =>
    likelyApiRoots(location.pathname, document.querySelector("meta[name=cqa-plugin]")?.getAttribute("content")),
  // The page's content security policy does not cover a content script's <style>.
  addStyles(root) {
    root.append(Object.assign(document.createElement("style"), { textContent: styles }));
  },
};

/** @type {(() => void) | null} */
let stop = null;

async function followSwitch() {
  if ((await chosenSites()).includes(location.origin)) {
    stop ??= watchPage(platform);
  } else {
    stop?.();
    stop = null;
  }
}

// The background injects this script into open tabs, which may have it already.
const world = /** @type {{cqaStarted?: boolean}} */ (globalThis);
if (!world.cqaStarted) {
  world.cqaStarted = true;
  chrome.storage.onChanged.addListener(followSwitch);
  followSwitch();
}
