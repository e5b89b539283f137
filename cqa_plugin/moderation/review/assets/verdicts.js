/** A verdict shows at once and is sent in turn, so that a quick moderator never waits and undo keeps its order. */

import { call } from "./api.js";
import { goTo, paint, refresh } from "./list.js";
import { one, showFailure, tell } from "./page.js";

/** @typedef {{id: string, verdict: string | null, verdict_id: number, revision: string, hidden: boolean}} Reply */

const { api = "", show } = one("#items").dataset;
/** @type {{item: HTMLElement, id: number}[][]} */
const history = [];
let turn = Promise.resolve();
let waiting = 0;

addEventListener("beforeunload", (event) => waiting && event.preventDefault());

/** @param {() => Promise<void>} step */
function inTurn(step) {
  waiting += 1;
  tell(one("#failure"), "");
  turn = turn
    .then(step)
    .catch(showFailure)
    .then(async () => {
      waiting -= 1;
      one("[data-action=undo]").disabled = !history.length;
      if (!waiting) await refresh().catch(showFailure);
    });
}

/** @param {HTMLElement} item @param {Reply} reply */
function take(item, reply) {
  item.dataset.revision = reply.revision;
  item.dataset.verdict = reply.hidden && reply.verdict ? "hide" : (reply.verdict ?? "");
  tell(one(".refusal", item), "");
}

/** @param {HTMLElement[]} items @param {string} action A verdict, or "hide". */
export function judge(items, action) {
  for (const item of items) paint(item, action);
  const decision = { verdict: action === "hide" ? "not_answer" : action, hide: action === "hide" };
  const itemOf = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(`reply-${id}`));
  inTurn(async () => {
    /** @type {(typeof history)[number]} */
    const given = [];
    // Even a verdict that fails takes its place, or the undo meant for it would undo the one before.
    history.push(given);
    try {
      const replies = items.map(({ dataset }) => ({ id: dataset.id, revision: dataset.revision }));
      const { judged, refused } = await call("POST", api, { ...decision, sampled: show === "sample", replies });
      for (const reply of judged) {
        take(itemOf(reply.id), reply);
        given.push({ item: itemOf(reply.id), id: reply.verdict_id });
      }
      for (const { id, detail } of refused) tell(one(".refusal", itemOf(id)), detail);
      if (refused.length) throw new Error(refused[0].detail);
    } finally {
      for (const item of items) paint(item, item.dataset.verdict ?? "");
    }
  });
}

export function undo() {
  inTurn(async () => {
    const given = history.pop() ?? [];
    if (given.length) goTo(given[0].item);
    for (const { item, id } of given) {
      try {
        take(item, await call("DELETE", `${api}${id}/`));
        paint(item, item.dataset.verdict ?? "");
      } catch (error) {
        showFailure(/** @type {Error} */ (error));
      }
    }
  });
}
