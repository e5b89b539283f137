// Draws the panel. Whatever comes from the forum or the draft enters the page as text nodes, never as markup.

import { MESSAGES } from "./messages.js";

/** @import { Hint, Similar } from "./api.js" */
/** @import { Content } from "./content.js" */
/** @import { Language, Messages } from "./messages.js" */
/** @import { Preferences } from "./preferences.js" */

/**
 * @typedef {object} Actions
 * @property {(hint: Hint) => string | null} preview
 * @property {(hint: Hint) => void} apply
 * @property {(hint: Hint) => void} select
 * @property {(hint: Hint) => void} dismiss
 * @property {(change: Partial<Preferences>) => void} choose
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string | null | false)[]} children
 */
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter((child) => child !== null && child !== false));
  return node;
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => void} action
 * @param {string} [text]
 */
function button(attributes, action, text = "") {
  const node = element("button", { type: "button", ...attributes }, text);
  node.addEventListener("click", action);
  return node;
}

export class View {
  #root;
  #actions;
  #panel = element("section", { "aria-labelledby": "heading", tabindex: "-1" });
  #status = element("p", { role: "status", class: "unseen" });
  #drawn = "";

  /**
   * @param {ShadowRoot} root
   * @param {Actions} actions
   */
  constructor(root, actions) {
    this.#root = root;
    this.#actions = actions;
    root.append(this.#panel, this.#status);
  }

  /** @param {string} text */
  announce(text) {
    if (this.#status.textContent !== text) this.#status.textContent = text;
  }

  /**
   * @param {Content} content
   * @param {Preferences} preferences
   */
  render(content, preferences) {
    this.#panel.lang = this.#status.lang = content.language === "zh" ? "zh-Hans" : "en";
    this.announce(preferences.folded ? "" : content.announcement);
    // Drawing the same again would lose a screen reader's place.
    const drawn = JSON.stringify([content, preferences, content.hints.map(this.#actions.preview)]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;

    const words = MESSAGES[content.language];
    const focused = this.#root.activeElement;
    this.#panel.replaceChildren(this.#header(preferences, words));
    if (!preferences.folded) this.#panel.append(this.#body(content, preferences, words));
    if (focused) (this.#root.getElementById(focused.id) ?? this.#panel).focus({ preventScroll: true });
  }

  /**
   * @param {Preferences} preferences
   * @param {Messages} words
   */
  #header({ language, folded }, words) {
    const { choose } = this.#actions;
    const languages = element(
      "select",
      { id: "language", "aria-label": words.language },
      element("option", { value: "" }, words.automatic),
      element("option", { value: "en", lang: "en" }, "English"),
      element("option", { value: "zh", lang: "zh-Hans" }, "中文"),
    );
    languages.value = language ?? "";
    languages.addEventListener("change", () => {
      choose({ language: /** @type {Language | ""} */ (languages.value) || undefined });
    });
    const label = folded ? words.unfold : words.fold;
    const fold = { id: "fold", class: "icon", title: label, "aria-label": label, "aria-expanded": String(!folded) };
    return element(
      "div",
      { class: "header" },
      element("h2", { id: "heading" }, words.heading),
      languages,
      button(fold, () => choose({ folded: !folded })),
    );
  }

  /**
   * @param {Content} content
   * @param {Preferences} preferences
   * @param {Messages} words
   */
  #body({ notice, hints, similar, riskNote }, { dismissed }, words) {
    const restore = () => this.#actions.choose({ dismissed: [] });
    return element(
      "div",
      { class: "body" },
      notice && element("p", { class: `notice ${notice.tone}` }, notice.text),
      hints.length > 0 && element("ul", { class: "hints" }, ...hints.map((hint) => this.#hint(hint, words))),
      similar.length > 0 && similarQuestions(similar, words),
      riskNote && element("p", { class: "risk" }, riskNote),
      dismissed.length > 0 && button({ id: "restore" }, restore, words.restore(dismissed.length)),
    );
  }

  /**
   * @param {Hint} hint
   * @param {Messages} words
   */
  #hint(hint, words) {
    const { preview, apply, select, dismiss } = this.#actions;
    const rewrite = preview(hint);
    const messageId = `message-${hint.code}`;
    /** @param {string} role */
    const control = (role) => ({ id: `${role}-${hint.code}`, class: role, "aria-describedby": messageId });
    return element(
      "li",
      { class: `hint ${hint.severity}`, "data-code": hint.code },
      element(
        "p",
        { class: "label" },
        element("strong", {}, words.severity[hint.severity]),
        hint.field && ` · ${words.field[hint.field]}`,
      ),
      element("p", { id: messageId, class: "message" }, hint.message),
      hint.excerpt && button({ ...control("excerpt"), title: words.select }, () => select(hint), hint.excerpt),
      rewrite &&
        hint.field &&
        element(
          "div",
          { class: "offer" },
          element("p", { class: "rewrite" }, rewrite.trim().replace(/\n\s*\n/g, "\n")),
          button(control("apply"), () => apply(hint), words.apply[hint.field]),
        ),
      button({ ...control("dismiss"), class: "icon dismiss", title: words.dismiss, "aria-label": words.dismiss }, () =>
        dismiss(hint),
      ),
    );
  }
}

/**
 * @param {Similar[]} questions
 * @param {Messages} words
 */
function similarQuestions(questions, words) {
  const items = questions.map(({ title, url, solved }) =>
    element(
      "li",
      {},
      // Following a link in this tab would lose the draft.
      element("a", { id: `similar-${url}`, href: url, target: "_blank", rel: "noopener", title: words.newTab }, title),
      solved && element("span", { class: "solved" }, words.solved),
    ),
  );
  return element("div", { class: "similar" }, element("h3", {}, words.similar), element("ul", {}, ...items));
}
