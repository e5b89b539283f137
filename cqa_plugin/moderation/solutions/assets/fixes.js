import { call } from "./api.js";
import { all, one, showFailure, tell } from "./page.js";

/** @param {HTMLElement} card @param {string} action */
async function decide(card, action) {
  const [url, change] = [card.dataset.solution ?? "", { reply: card.dataset.reply, worked: action === "mark" }];
  const { how } = await (action === "undo" ? call("DELETE", url) : call("PUT", url, change));
  card.dataset.how = how ?? "offered";
  one(`button[data-when~=${card.dataset.how}]`, card).focus();
}

for (const card of all("article.fix")) {
  for (const button of all("button", card)) {
    button.addEventListener("click", () => {
      tell(one("[role=alert]", card), "");
      decide(card, button.value).catch((error) => showFailure(error, one("[role=alert]", card)));
    });
  }
}
