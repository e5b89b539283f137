import { call } from "./api.js";

/** @typedef {{name: string, answers: {title: string, url: string | null}[]}} Helper */

/**
 * @param {HTMLElement} card
 * @param {HTMLButtonElement} button
 */
async function triage(card, button) {
  const alert = /** @type {HTMLElement} */ (card.querySelector("[role=alert]"));
  try {
    const change = { state: button.value, days: button.dataset.days };
    const { state } = await call("PUT", card.dataset.triage ?? "", change);
    card.dataset.state = state;
    alert.hidden = true;
    /** @type {HTMLElement} */ (card.querySelector(`button[data-when~=${state}]`)).focus();
  } catch (error) {
    alert.textContent = /** @type {Error} */ (error).message;
    alert.hidden = false;
  }
}

/** @param {Helper} helper */
function helperLine({ name, answers }) {
  const line = document.createElement("li");
  line.append(Object.assign(document.createElement("b"), { textContent: name }));
  for (const { title, url } of answers) {
    line.append(" · ", url ? Object.assign(document.createElement("a"), { href: url, textContent: title }) : title);
  }
  return line;
}

/** @param {HTMLElement} box */
async function showHelpers(box) {
  const names = /** @type {HTMLElement} */ (box.querySelector(".names"));
  try {
    const { helpers } = await call("GET", box.dataset.helpers ?? "");
    const list = document.createElement("ul");
    list.append(...helpers.map(helperLine));
    names.replaceWith(helpers.length ? list : (box.dataset.none ?? ""));
  } catch (error) {
    names.textContent = /** @type {Error} */ (error).message;
  }
}

// Each question's helpers cost a search, so they are fetched as it nears the screen, one at a time.
let searches = Promise.resolve();
const nearing = new IntersectionObserver(
  (changes) => {
    for (const { target } of changes.filter((change) => change.isIntersecting)) {
      nearing.unobserve(target);
      searches = searches.then(() => showHelpers(/** @type {HTMLElement} */ (target)));
    }
  },
  { rootMargin: "600px" },
);

for (const card of document.querySelectorAll("article")) {
  for (const button of card.querySelectorAll("button")) button.addEventListener("click", () => triage(card, button));
  for (const box of card.querySelectorAll("[data-helpers]")) nearing.observe(box);
}
