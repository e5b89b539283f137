// Finds the ask form, and reads its draft.

import { splitTags } from "./draft.js";
import { fieldFor } from "./fields.js";
import { LAYOUTS } from "./layouts.js";

/** @import { Draft, FieldName } from "./draft.js" */
/** @import { Layout } from "./layouts.js" */
/** @typedef {{container: Element, layout: Layout}} Found */

/** @type {FieldName[]} */
const FIELD_NAMES = ["title", "body", "category", "tags"];

/** @returns {Found | null} */
export function findAskForm() {
  for (const layout of Object.values(LAYOUTS)) {
    if (layout.path && !layout.path.test(location.pathname)) continue;
    for (const container of document.querySelectorAll(layout.form)) {
      const title = container.querySelector(layout.title);
      if (fieldFor(title) && title?.getClientRects().length) return { container, layout };
    }
  }
  return null;
}

export class AskForm {
  /** @type {Partial<Record<FieldName, Element>>} */
  #elements = {};

  /** @param {Found} found */
  constructor({ container, layout }) {
    this.container = container;
    this.layout = layout;
    this.trackFields();
  }

  /** Editors come late, and a preview may take one away: the last element seen still holds its text. */
  trackFields() {
    for (const name of FIELD_NAMES) {
      const selector = this.layout[name];
      const element = selector && this.container.querySelector(selector);
      if (element) this.#elements[name] = element;
    }
  }

  /** @param {FieldName | null} name */
  field(name) {
    return name && fieldFor(this.#elements[name]);
  }

  /** @returns {Draft} */
  read() {
    return {
      title: this.field("title")?.read() ?? "",
      body: this.field("body")?.read() ?? "",
      category: this.field("category")?.read() || this.#fixedCategory(),
      tags: splitTags(this.field("tags")?.read() ?? ""),
    };
  }

  #fixedCategory() {
    return this.container.getAttribute("data-cqa-category") || this.layout.path?.exec(location.pathname)?.[1];
  }

  /** @param {HTMLElement} panel */
  place(panel) {
    const slot = this.container.querySelector("[data-cqa-panel]") ?? document.querySelector("[data-cqa-panel]");
    const { place } = this.layout;
    const anchor = place && this.container.querySelector(place.of);
    if (slot) slot.append(panel);
    else if (anchor) anchor.insertAdjacentElement(place.side, panel);
    else if (this.container instanceof HTMLDialogElement) this.container.append(panel);
    else this.container.after(panel);
    panel.toggleAttribute("inline", !slot);
  }
}
