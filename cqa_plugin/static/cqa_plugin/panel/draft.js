// The text of a draft, apart from any page.

/** @typedef {"title" | "body" | "category" | "tags"} FieldName */
/** @typedef {{title: string, body: string, category?: string, tags: string[]}} Draft */

/**
 * Where commas part the tags, a tag may hold spaces.
 * @param {string} text
 */
export function splitTags(text) {
  const parts = text.split(/[,，、]/.test(text) ? /[,，、]/ : /\s/);
  return parts.map((tag) => tag.trim()).filter(Boolean);
}

/**
 * What to type at the end of `body` so that `addition` starts a paragraph.
 * @param {string} body
 * @param {string} addition
 */
export function asNewParagraph(body, addition) {
  const gap = body === "" || body.endsWith("\n\n") ? "" : body.endsWith("\n") ? "\n" : "\n\n";
  return gap + addition.replace(/^\n+/, "");
}

/**
 * Where an excerpt, which may have been cut short, stands in a text.
 * @param {string} text
 * @param {string} excerpt
 * @returns {[number, number] | null}
 */
export function locate(text, excerpt) {
  const words = excerpt.replace(/…$/, "");
  const start = words ? text.indexOf(words) : -1;
  return start < 0 ? null : [start, start + words.length];
}
