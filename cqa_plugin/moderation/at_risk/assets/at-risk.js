/** Turns keys and clicks into actions on the list. A key presses the button that bears it, on the current card. */

import { call } from "./api.js";
import { loadWhenNear } from "./findings.js";
import { listenForKeys } from "./keys.js";
import { all, one, showFailure, tell } from "./page.js";

const cards = all("article.waiting");
let current = cards[0];

/** @param {HTMLInputElement} card */
function mark(card) {
  current = card;
  for (const other of cards) other.classList.toggle("current", other === card);
}

/** @param {1 | -1} step */
function move(step) {
  mark(cards[cards.indexOf(current) + step] ?? current);
  current.focus({ preventScroll: true });
  current.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} card @param {HTMLInputElement} button */
async function triage(card, button) {
  const change = { state: button.value, days: button.dataset.days };
  const { state, message } = await call("PUT", card.dataset.triage ?? "", change);
  card.dataset.state = state;
  one(".triage [role=status]", card).textContent = message;
  one(`button[data-when~=${state}]`, card).focus();
}

/** @param {HTMLElement} card @param {HTMLInputElement} button Without a name, it undoes. */
async function correct(card, button) {
  const change = button.name ? { [button.name]: button.value, revision: card.dataset.revision } : undefined;
  const reading = await call(change ? "PUT" : "DELETE", card.dataset.correction ?? "", change);
  card.dataset.revision = reading.revision;
  card.classList.toggle("corrected", Boolean(change) && !["waiting", "askers_turn"].includes(reading.thread_state));
  one(".correction", card).hidden = !change;
  one(".correction [role=status]", card).textContent = reading.correction?.message ?? "";
  for (const each of all(".corrections button", card)) {
    each.hidden = [reading.purpose, reading.thread_state].includes(each.value);
  }
  (change ? one(".correction button", card) : card).focus();
}

for (const card of cards) {
  for (const [selector, act] of Object.entries({ ".triage": triage, ":is(.correction, .corrections)": correct })) {
    for (const button of all(`${selector} button`, card)) {
      button.addEventListener("click", () => {
        tell(one("[role=alert]", card), "");
        act(card, button).catch((error) => showFailure(error, one("[role=alert]", card)));
      });
    }
  }
  card.addEventListener("focusin", () => mark(card));
  loadWhenNear(card);
}

if (current) {
  mark(current);
  listenForKeys((key) => {
    if ("jk".includes(key)) return () => move(key === "j" ? 1 : -1);
    const target = all(`[data-key=${key}]`, current).find((each) => each.offsetParent);
    return target && (() => target.click());
  });
}
