/** Turns keys and clicks into actions on the queue. */

import { listenForKeys } from "./keys.js";
import { advance, current, goTo, hasJustReturned, isOpen, items, mark, move, select, selected } from "./list.js";
import { copyText, one } from "./page.js";
import { clear, judge, undo } from "./verdicts.js";

/** @param {string} action @param {HTMLElement[]} chosen */
function decide(action, chosen) {
  const targets = chosen.filter((item) => one(`[data-action=${action}]`, item));
  if (!targets.length) return;
  judge(targets, action);
  select(targets, false);
  // The message is still to be pasted, so the item stays open.
  if (action === "redirect") copyMessage(targets[0]);
  else if (targets.includes(current())) advance();
}

/** @param {HTMLElement} item */
function copyMessage(item) {
  const message = one(".message", item);
  if (!message) return;
  message.hidden = false;
  copyText(one("textarea", message));
  goTo(item);
}

const chosen = () => (selected().length ? selected() : items().filter((item) => item === current()));

/** @type {Record<string, () => unknown>} */
const KEYS = {
  j: () => move(1),
  k: () => move(-1),
  f: () => decide("fine", chosen()),
  w: () => decide("needs_work", chosen()),
  a: () => current() && one("[data-offer]", current())?.click(),
  n: () => decide("not_answer", chosen()),
  l: () => decide("leave", chosen()),
  h: () => decide("hide", chosen()),
  u: undo,
  x: () => current() && select([current()], !selected().includes(current())),
  c: () => current() && copyMessage(current()),
  o: () => current() && one(".source", current())?.click(),
};

/** @param {MouseEvent} event */
function onClick(event) {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const item = /** @type {HTMLElement | null} */ (target.closest(".item"));
  const action = target.closest("button")?.dataset.action;
  const folded = item && !isOpen(item) && item !== current();
  if (item) mark(item);
  if (target.id === "select-all") select(target.checked ? items().filter(isOpen) : items(), target.checked);
  else if (item && target.type === "checkbox") select([item], target.checked);
  else if (action === "undo") undo();
  else if (action === "clear") clear(target.closest("button")?.value ?? "");
  else if (action === "copy" && item) copyMessage(item);
  else if (action && !folded) decide(action, item ? [item] : selected());
}

if (items().length) {
  mark(items()[0]);
  select(items(), false); // a browser may restore ticks on a reload, when the list has changed
  listenForKeys((key) => (hasJustReturned() && !"jk".includes(key) ? undefined : KEYS[key]));
  addEventListener("click", onClick);
  // Tabbing into a reply makes it the one that keys act on.
  addEventListener("keyup", (event) => {
    const item = event.key === "Tab" && document.activeElement?.closest(".item");
    if (item) mark(/** @type {HTMLElement} */ (item));
  });
}
