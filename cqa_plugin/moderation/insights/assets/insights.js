/**
 * @typedef {{key: string, name: string, unit: string, mark: string | null, tone: string}} Column
 * @typedef {{text: string, url: string | null}} Cell
 * @typedef {{heading: string, columns: Column[], rows: Record<string, any>[], table: Cell[][],
 *   horizontal: boolean, stacked: boolean, average: number | null}} Plot
 */

const { Chart } = /** @type {any} */ (globalThis);
const MOST_BARS = 20;
const LABEL_SHARE = 0.42; // of a plot's width; Chart.js cuts off what passes a half
const LABEL_LINES = 5; // a topic's four words fit on a phone
const PERCENT = { callback: (/** @type {number} */ share) => `${Math.round(share * 1000) / 10}%` };

/** @param {string} tone */
const colour = (tone) =>
  getComputedStyle(document.querySelector(".plot") ?? document.body)
    .getPropertyValue(`--${tone}`)
    .trim();

/**
 * @param {Column} column
 * @param {unknown[]} data
 * @param {Plot} plot
 */
function dataset({ name, unit, mark, tone }, data, plot) {
  const shared = { label: name, data, borderColor: colour(tone), backgroundColor: colour(tone) };
  if (mark === "bar") return { ...shared, type: "bar", order: 1, maxBarThickness: plot.horizontal ? 16 : 40 };
  if (mark === "backdrop")
    return { ...shared, type: "bar", order: 2, yAxisID: "count", backgroundColor: colour("line") };
  const dashes = mark === "dashes" ? { borderDash: [5, 4], borderWidth: 1.5, pointRadius: 0, pointStyle: "line" } : {};
  // A missing wait is a very long one, which a line across it would hide.
  return { ...shared, type: "line", borderWidth: 2, pointRadius: 2.5, spanGaps: unit !== "hours", ...dashes };
}

/**
 * @param {Plot} plot
 * @param {Column[]} drawn
 */
function scales(plot, drawn) {
  const { stacked, horizontal, heading } = plot;
  const { unit } = /** @type {Column} */ (drawn.find((column) => column.mark !== "backdrop"));
  const labels = {
    stacked,
    offset: true,
    grid: { display: false },
    title: { display: !horizontal, text: heading },
    ticks: horizontal ? { autoSkip: false } : { maxRotation: 0, autoSkipPadding: 24 },
  };
  const values = {
    stacked,
    beginAtZero: true,
    max: stacked && unit === "share" ? 1 : undefined,
    ticks: { maxTicksLimit: 6, ...{ share: PERCENT, count: { precision: 0 } }[unit] },
  };
  if (horizontal) return { x: values, y: labels };
  const display = drawn.some((column) => column.mark === "backdrop");
  const count = { display, position: "right", grid: { display: false }, ticks: { maxTicksLimit: 6, precision: 0 } };
  return { x: labels, y: values, count };
}

/**
 * A label as lines that fit.
 * @param {string} label
 * @param {HTMLCanvasElement} canvas
 */
function wrapped(label, canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.font = `${Chart.defaults.font.size}px ${Chart.defaults.font.family}`;
  const room = LABEL_SHARE * /** @type {HTMLElement} */ (canvas.parentElement).clientWidth;
  const lines = [""];
  for (const piece of label.match(/[!-~]{1,16} *|./gsu) ?? []) {
    if (pen.measureText(`${lines.at(-1)}${piece}…`).width <= room) lines[lines.length - 1] += piece;
    else if (lines.length < LABEL_LINES) lines.push(piece);
    else return lines.with(-1, `${lines.at(-1)?.trimEnd()}…`);
  }
  return lines;
}

/** @param {Element} card */
function draw(card) {
  const canvas = /** @type {HTMLCanvasElement} */ (card.querySelector("canvas"));
  const plot = /** @type {Plot} */ (JSON.parse(card.querySelector("script")?.textContent ?? ""));
  const rows = plot.horizontal ? plot.rows.slice(0, MOST_BARS) : plot.rows;
  const drawn = plot.columns.filter((column) => column.mark);
  const values = (/** @type {string} */ key) => rows.map((row) => row[key]);
  const datasets = drawn.map((column) => dataset(column, values(column.key), plot));
  if (plot.average !== null) {
    const average = { key: "", name: canvas.dataset.average ?? "", unit: "share", mark: "dashes", tone: "muted" };
    datasets.push(dataset(average, Array(rows.length).fill(plot.average), plot));
  }

  const labels = values("label").map((label) => (plot.horizontal ? wrapped(label, canvas) : label));
  if (plot.horizontal) {
    const rowHeight = 0.3 + 0.9 * Math.max(2, ...labels.map((lines) => lines.length));
    /** @type {HTMLElement} */ (canvas.parentElement).style.height = `${5 + rowHeight * rows.length}rem`;
  }
  // A tooltip reads out its row of the table.
  const callbacks = {
    title: (/** @type {any[]} */ [item]) => item && rows[item.dataIndex].label,
    label: (/** @type {any} */ { dataIndex }) =>
      plot.columns.map((column, place) => `${column.name}: ${plot.table[dataIndex][place + 1].text}`),
  };
  const tooltip = { callbacks, displayColors: false, filter: (/** @type {unknown} */ _, place = 0) => place === 0 };
  const legend = { display: datasets.length > 1, position: "bottom", labels: { usePointStyle: true, boxHeight: 8 } };
  return new Chart(canvas, {
    data: { labels, datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      locale: document.documentElement.lang,
      indexAxis: plot.horizontal ? "y" : "x",
      interaction: { mode: "index", intersect: false, axis: plot.horizontal ? "y" : "x" },
      onClick: (/** @type {unknown} */ _, /** @type {{index: number}[]} */ [item]) => {
        const url = item && plot.table[item.index][0].url;
        if (url) location.assign(url);
      },
      plugins: { legend, tooltip },
      scales: scales(plot, drawn),
    },
  });
}

/** @type {{destroy(): void}[]} */
let charts = [];

function drawAll() {
  for (const chart of charts) chart.destroy();
  Object.assign(Chart.defaults, { color: colour("muted"), borderColor: colour("line") });
  Chart.defaults.elements.bar.pointStyle = "rect";
  Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
  charts = [...document.querySelectorAll(".plot")].map(draw);
}

drawAll();
for (const query of ["(prefers-color-scheme: dark)", "(orientation: portrait)"]) {
  matchMedia(query).addEventListener("change", drawAll);
}
