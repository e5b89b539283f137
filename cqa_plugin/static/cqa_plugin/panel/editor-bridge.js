// Runs in the page's own world, where CodeMirror 5 lives, and does there what fields.js asks.
// Only strings cross between the worlds, and only the page's own text.

/** @typedef {{range?: [number, number], type?: string}} Command Select a range, then type over it. */

/**
 * @typedef {object} CodeMirror
 * @property {() => string} getValue
 * @property {(name: string) => unknown} getOption
 * @property {() => void} focus
 * @property {(index: number) => object} posFromIndex
 * @property {(from: object, to: object) => void} setSelection
 * @property {(text: string, caret: "end", origin: string) => void} replaceSelection
 */

/** @param {Event} event */
function obey(event) {
  const element = /** @type {Element & {CodeMirror?: CodeMirror}} */ (event.target);
  const editor = element.CodeMirror;
  if (!editor || editor.getOption("readOnly")) return;
  // The page and the extension may each have a bridge, and only one may type.
  event.stopImmediatePropagation();

  /** @type {Command} */
  const { range, type } = JSON.parse(/** @type {CustomEvent<string>} */ (event).detail);
  if (range) {
    editor.focus();
    editor.setSelection(editor.posFromIndex(range[0]), editor.posFromIndex(range[1]));
  }
  // An origin of our own keeps the change apart from the asker's typing in the undo history.
  if (type) editor.replaceSelection(type, "end", "cqa");
  element.dispatchEvent(new CustomEvent("cqa-editor-text", { detail: editor.getValue() }));
}

document.addEventListener("cqa-editor-command", obey, { capture: true });
