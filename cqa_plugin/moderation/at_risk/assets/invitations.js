/** Invites a suggested helper, or anyone by name, to a waiting question. */

import { call } from "./api.js";
import { all, one, showFailure, tell } from "./page.js";

/**
 * Gives whether the member was invited. A refusal is shown in the box.
 * @param {HTMLElement} box
 * @param {{member: string} | {username: string}} whom
 */
async function invite(box, whom) {
  try {
    const { id, name } = await call("POST", box.dataset.invitations ?? "", whom);
    const chip = Object.assign(document.createElement("span"), { className: "chip good", textContent: name });
    chip.dataset.member = id;
    one(".invited", box).hidden = false;
    one(".invited", box).append(chip);
    tell(one(".notice", box), "");
    return true;
  } catch (error) {
    showFailure(/** @type {Error} */ (error), one(".notice", box));
    return false;
  }
}

/**
 * @param {Element} card
 * @param {{id: string, name: string}} helper
 */
export function inviteButton(card, { id, name }) {
  const box = one(".invitations", card);
  const button = Object.assign(document.createElement("button"), { type: "button", className: "plain invite" });
  /** @param {boolean} invited */
  function show(invited) {
    button.textContent = (invited ? box.dataset.invited : box.dataset.invite) ?? "";
    button.ariaLabel = `${button.textContent} ${name}`;
    button.ariaDisabled = String(invited);
  }
  show(all("[data-member]", box).some((chip) => chip.dataset.member === id));
  button.addEventListener("click", async () => {
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    show(await invite(box, { member: id }));
  });
  return button;
}

for (const box of all(".invitations")) {
  const field = one("[name=username]", box);
  // Left on the summary, the letters of a name would act as keys, and claim or dismiss the question.
  one("summary", box).addEventListener("click", (event) => {
    event.preventDefault();
    if (one("details", box).toggleAttribute("open")) field.focus();
  });
  one("form", box).addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await invite(box, { username: field.value })) field.value = "";
  });
}
