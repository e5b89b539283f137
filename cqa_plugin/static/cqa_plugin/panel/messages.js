// The panel's own words. The forum words the hints.

/** @typedef {"en" | "zh"} Language */
/** @typedef {typeof en} Messages */

const en = {
  heading: "Before you post",
  language: "Language of the hints",
  automatic: "Language: auto",
  fold: "Hide hints",
  unfold: "Show hints",
  idle: "Start with a title. Hints appear when you pause.",
  paused: "Hints are paused. You can post as usual.",
  clear: "No changes to suggest.",
  none: "No hints for this draft.",
  otherLanguage: "Hints cover English and Chinese only.",
  severity: { fix: "Fix", tip: "Tip" },
  field: { title: "Title", body: "Details", category: "Category", tags: "Tags" },
  apply: { title: "Use this title", body: "Add to details", category: "Use this category", tags: "Use these tags" },
  applied: "Draft changed. Ctrl+Z or ⌘Z undoes it.",
  select: "Select these words in the draft",
  dismiss: "Don’t show this hint again",
  similar: "Similar questions",
  solved: "Solved",
  newTab: "opens in a new tab",
  restore: (/** @type {number} */ count) => `Restore dismissed hints (${count})`,
  summary: (/** @type {number} */ hints, /** @type {number} */ similar) =>
    `Hints: ${hints}. Similar questions: ${similar}.`,
};

/** @type {Messages} */
const zh = {
  heading: "发帖前看一看",
  language: "提示的语言",
  automatic: "语言：自动",
  fold: "收起提示",
  unfold: "展开提示",
  idle: "先写个标题，停顿片刻就会出现提示。",
  paused: "提示已暂停，不影响发帖。",
  clear: "没有需要修改的地方。",
  none: "这份草稿没有提示。",
  otherLanguage: "目前只为中文和英文提供提示。",
  severity: { fix: "建议修改", tip: "小提示" },
  field: { title: "标题", body: "正文", category: "分类", tags: "标签" },
  apply: { title: "使用这个标题", body: "添加到正文", category: "使用这个分类", tags: "使用这些标签" },
  applied: "草稿已修改，按 Ctrl+Z 或 ⌘Z 可撤销。",
  select: "在草稿中选中这段文字",
  dismiss: "不再显示这条提示",
  similar: "相似问题",
  solved: "已解决",
  newTab: "在新标签页中打开",
  restore: (count) => `恢复已忽略的提示（${count}）`,
  summary: (hints, similar) => `${hints} 条提示，${similar} 个相似问题。`,
};

export const MESSAGES = { en, zh };

/**
 * The first of these language tags that the panel speaks.
 * @param {(string | undefined)[]} tags
 * @returns {Language}
 */
export function pickLanguage(...tags) {
  const languages = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]);
  return languages.find((language) => language === "en" || language === "zh") ?? "en";
}
