/** A question's earlier answer and its helpers. Each costs a search, so they are fetched as it nears the screen. */

import { call } from "./api.js";
import { inviteButton } from "./invitations.js";
import { copyText, one } from "./page.js";

/** @typedef {{id: string, name: string, why: string[], answers: {title: string, url: string | null}[]}} Helper */

/** @param {string} tag @param {Record<string, string>} properties */
const element = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);

/** @param {Element} card @param {Helper} helper */
function helperLine(card, helper) {
  const line = element("li");
  line.append(element("b", { textContent: helper.name }), ["", ...helper.why].join(" · "), " ");
  line.append(inviteButton(card, helper));
  for (const { title, url } of helper.answers) {
    line.append(url ? element("a", { href: url, textContent: title, className: "example" }) : "");
  }
  return line;
}

/** @param {Element} card */
async function showHelpers(card) {
  const box = one("[data-helpers]", card);
  const { helpers } = await call("GET", box.dataset.helpers ?? "");
  const list = element("ul");
  list.append(...helpers.map((/** @type {Helper} */ helper) => helperLine(card, helper)));
  one(".names", box).replaceWith(helpers.length ? list : (box.dataset.none ?? ""));
}

/** @param {Element} card */
async function showAnswer(card) {
  const box = one("[data-answer]", card);
  const { thread, reply } = await call("GET", box.dataset.answer ?? "");
  if (!thread) return;
  const [button, text] = [one("button", box), one("textarea", box)];
  Object.assign(one("a", box), { href: thread.answer.url, textContent: thread.title });
  one(".excerpt", box).textContent = thread.answer.excerpt;
  text.value = reply;
  box.hidden = false;
  button.addEventListener("click", () => {
    text.hidden = false;
    if (copyText(text)) button.textContent = button.dataset.copied ?? "";
    button.focus();
  });
}

let searches = Promise.resolve();
const nearing = new IntersectionObserver(
  (changes) => {
    for (const { target } of changes.filter((change) => change.isIntersecting)) {
      nearing.unobserve(target);
      searches = searches
        .then(() => showAnswer(target))
        .then(() => showHelpers(target))
        .catch((error) => one(".names", target).replaceChildren(error.message));
    }
  },
  { rootMargin: "600px" },
);

/** @param {Element} card */
export function loadWhenNear(card) {
  if (one("[data-helpers]", card)) nearing.observe(card);
}
