// How each kind of forum lays out its ask form. Reply and private-message forms must match none of these.

/**
 * @typedef {object} Layout
 * @property {string} form Selects the form. The other selectors apply inside it.
 * @property {string} title
 * @property {string} body
 * @property {string} [category]
 * @property {string} [tags]
 * @property {RegExp} [path] The page's path must match. The first group is the category.
 * @property {{side: InsertPosition, of: string}} [place] Where the panel goes, if not after the form.
 */

/** @type {Record<string, Layout>} */
export const LAYOUTS = {
  declared: {
    form: "[data-cqa-form]",
    title: "[data-cqa-field=title]",
    body: "[data-cqa-field=body]",
    category: "[data-cqa-field=category]",
    tags: "[data-cqa-field=tags]",
  },
  demo: {
    form: "form#ask-form",
    title: "#id_title",
    body: "textarea#id_body",
    category: "select#id_category",
    tags: "#id_tags",
  },
  askbot: {
    form: "form.js-ask-form:not(:has(#id_post_privately:checked))",
    title: "#id_title",
    body: "textarea#editor",
    tags: "#id_tags",
    place: { side: "beforebegin", of: ".question-tags" },
  },
  machina: {
    // A reply has the same fields, so only the address tells them apart.
    path: /-(\d+)\/topic\/create\/$/,
    form: "form:has(#id_subject):has(#id_content)",
    title: "#id_subject",
    body: "#id_content",
    place: { side: "afterend", of: "#div_id_content" },
  },
  spirit: {
    // Here and on Misago, a private message has the same fields but no category.
    form: "form.js-reply:has(select#id_category):has(textarea#id_comment)",
    title: "#id_title",
    body: "textarea#id_comment",
    category: "select#id_category",
  },
  misago: {
    form: "#posting-mount form:has(.posting-dialog-category-select select)",
    title: ".posting-dialog-thread-title input",
    body: "textarea.markup-editor-textarea",
    category: ".posting-dialog-category-select select",
    // The dialog grows upwards, so a panel at its top moves no field.
    place: { side: "beforebegin", of: ".posting-dialog-toolbar" },
  },
};
