import assert from "node:assert/strict";
import { test } from "node:test";
import { loadPreferences, savePreferences } from "../../cqa_plugin/static/cqa_plugin/panel/preferences.js";

const DEFAULTS = { language: undefined, dismissed: [], folded: false };

test("choices come back as they were saved", () => {
  const items = new Map();
  const storage = () => ({ getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) });
  const preferences = { language: "zh", dismissed: ["title_noise"], folded: true };
  savePreferences(storage, preferences);
  assert.deepEqual(loadPreferences(storage), preferences);
});

test("missing or damaged choices give the defaults", () => {
  for (const stored of [null, "{", "null", '{"language": "de", "dismissed": [7], "folded": "no"}']) {
    const storage = () => ({ getItem: () => stored });
    assert.deepEqual(loadPreferences(storage), DEFAULTS);
  }
});

test("blocked storage is no error", () => {
  const blocked = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  savePreferences(blocked, DEFAULTS);
  assert.deepEqual(loadPreferences(blocked), DEFAULTS);
});
