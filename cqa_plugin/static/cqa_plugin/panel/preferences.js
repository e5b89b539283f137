// The asker's choices. They live in the forum's own localStorage, so the extension and the page's script share them.

/** @typedef {{language?: import("./messages.js").Language, dismissed: string[], folded: boolean}} Preferences */

const KEY = "cqa-plugin:panel";

/**
 * @param {() => Pick<Storage, "getItem">} storage Throws where the browser blocks site data.
 * @returns {Preferences}
 */
export function loadPreferences(storage) {
  try {
    const { language, dismissed, folded } = JSON.parse(storage().getItem(KEY) ?? "{}");
    return {
      language: language === "en" || language === "zh" ? language : undefined,
      dismissed: Array.isArray(dismissed) ? dismissed.filter((code) => typeof code === "string") : [],
      folded: folded === true,
    };
  } catch {
    return { language: undefined, dismissed: [], folded: false };
  }
}

/**
 * @param {() => Pick<Storage, "setItem">} storage
 * @param {Preferences} preferences
 */
export function savePreferences(storage, preferences) {
  try {
    storage().setItem(KEY, JSON.stringify(preferences));
  } catch {
    // With storage blocked or full, the choices last as long as the page.
  }
}
