// One interface over inputs, selects and CodeMirror. Every change is one step that Ctrl-Z undoes.

import { asNewParagraph } from "./draft.js";

/**
 * @typedef {object} Field
 * @property {() => string} read
 * @property {(rewrite: string) => string | null} preview The rewrite as the asker would see it; null if it cannot apply.
 * @property {(rewrite: string, append: boolean) => void} write
 * @property {(start: number, end: number) => void} select
 */

/**
 * Null for all that must never be read: read-only, disabled, hidden, search and password fields among them.
 * @param {Element | null | undefined} element
 * @returns {Field | null}
 */
export function fieldFor(element) {
  if (!element || element.matches(":disabled, [readonly], [role=searchbox], search *, [role=search] *")) return null;
  if (element instanceof HTMLSelectElement) return selectField(element);
  if (element instanceof HTMLTextAreaElement) {
    const editor = editorOver(element);
    return editor ? editorField(editor) : textField(element);
  }
  // A password that is being shown has the type "text".
  const isText =
    element instanceof HTMLInputElement && element.type === "text" && !element.matches("[autocomplete*=password]");
  return isText ? textField(element) : null;
}

/**
 * CodeMirror hides its textarea and follows it, perhaps after a toolbar or inside a wrapper.
 * @param {HTMLTextAreaElement} textarea
 */
function editorOver(textarea) {
  if (textarea.style.display !== "none") return null;
  for (let next = textarea.nextElementSibling; next && !next.matches("textarea"); next = next.nextElementSibling) {
    const editor = next.matches(".CodeMirror") ? next : next.querySelector(".CodeMirror");
    if (editor) return editor;
  }
  return null;
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} element
 * @returns {Field}
 */
function textField(element) {
  /** @type {Field["select"]} */
  const select = (start, end) => {
    element.focus();
    element.setSelectionRange(start, end);
  };
  return {
    select,
    read: () => element.value,
    preview: (rewrite) => (element.getClientRects().length ? rewrite : null),
    write(rewrite, append) {
      const { value } = element;
      select(append ? value.length : 0, value.length);
      // Deprecated, but the only way to type that enters the browser's undo history. It types wherever the focus is.
      if (document.activeElement === element) {
        document.execCommand("insertText", false, append ? asNewParagraph(value, rewrite) : rewrite);
      }
    },
  };
}

/**
 * @param {HTMLSelectElement} element
 * @returns {Field}
 */
function selectField(element) {
  /** @param {string} wanted A value or a label. */
  const optionFor = (wanted) => {
    const options = [...element.options].filter((option) => !option.disabled);
    return options.find((option) => option.value === wanted) ?? options.find((option) => option.text === wanted);
  };
  /** @param {string} value */
  const choose = (value) => {
    element.value = value;
    for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
  };
  return {
    read: () => [...element.selectedOptions].map((option) => option.value).join(","),
    select: () => element.focus(),
    preview: (rewrite) => (element.multiple ? null : (optionFor(rewrite)?.text ?? null)),
    write(rewrite) {
      const before = element.value;
      choose(optionFor(rewrite)?.value ?? before);
      element.focus();
      // Browsers keep no undo history for a select.
      const undoable = new AbortController();
      const { signal } = undoable;
      /** @param {KeyboardEvent} event */
      const undo = (event) => {
        if (event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        choose(before);
      };
      element.addEventListener("keydown", undo, { signal });
      element.addEventListener("change", () => undoable.abort(), { signal });
    },
  };
}

/**
 * CodeMirror leaves its textarea stale, and is out of an extension's reach: editor-bridge.js acts for us.
 * @param {Element} editor
 * @returns {Field}
 */
function editorField(editor) {
  /** @param {import("./editor-bridge.js").Command} command */
  const send = (command) => {
    let text = "";
    const listening = new AbortController();
    /** @param {Event} event */
    const receive = (event) => {
      text = /** @type {CustomEvent<string>} */ (event).detail;
    };
    editor.addEventListener("cqa-editor-text", receive, { signal: listening.signal });
    editor.dispatchEvent(new CustomEvent("cqa-editor-command", { detail: JSON.stringify(command) }));
    listening.abort();
    return text;
  };
  return {
    read: () => send({}),
    select: (start, end) => send({ range: [start, end] }),
    preview: (rewrite) => rewrite,
    write(rewrite, append) {
      const text = send({});
      send({ range: [append ? text.length : 0, text.length], type: append ? asNewParagraph(text, rewrite) : rewrite });
    },
  };
}
