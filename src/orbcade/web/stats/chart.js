// One number over recent games: a dot a game, and a line through them or their running mean.

import { h, svg } from "../dom.js";
import { formatMeasure } from "../format.js";
import { t } from "../text.js";

/** @import { RecentGame } from "../protocol.js" */

const SMOOTHED_OVER = 5;
const MARGIN_PERCENT = 6;

/** @param {number[]} values */
function runningMeans(values) {
  return values.map((_, index) => {
    const window = values.slice(Math.max(0, index + 1 - SMOOTHED_OVER), index + 1);
    return window.reduce((sum, value) => sum + value) / window.length;
  });
}

/**
 * Each kind differs in shape as well as color.
 * @param {Pick<RecentGame, "result" | "helped">} game
 */
function kindOf({ result, helped }) {
  if (result === "lost") return "lost";
  return helped ? "helped" : result;
}

/**
 * @param {string[]} kinds
 * @param {boolean} isSmoothed
 */
function legend(kinds, isSmoothed) {
  const entries = [...new Set(kinds)].sort().map((kind) => {
    const label = t(kind === "helped" ? "stats.helped" : `result.${kind}`);
    return h("span", { class: "row" }, h("span", { class: `dot ${kind}` }), label);
  });
  const mean = [h("span", { class: "dash" }), t("stats.mean", { number: SMOOTHED_OVER })];
  const line = isSmoothed && h("span", { class: "row" }, mean);
  return h("figcaption", { class: "row soft" }, entries, line);
}

/**
 * @param {RecentGame[]} recent Oldest first.
 * @param {string} measure
 * @param {string} label
 */
export function trendChart(recent, measure, label) {
  // A game that was given up stopped anywhere, so its measures say nothing of skill.
  const games = recent.filter(({ measures }) => measure in measures && !measures.given_up);
  if (games.length < 2) return h("p", { class: "soft" }, t("stats.too_few"));
  const values = games.map((game) => game.measures[measure]);
  const format = (/** @type {number} */ value) => formatMeasure(measure, value);
  const isSmoothed = games.length > SMOOTHED_OVER;
  return lineChart({ values, kinds: games.map(kindOf), label, format, isSmoothed });
}

/**
 * @param {object} plan
 * @param {number[]} plan.values Two or more, oldest first.
 * @param {string[]} plan.kinds Each one's dot, or none at all.
 * @param {string} plan.label
 * @param {(value: number) => string} plan.format
 * @param {boolean} [plan.isSmoothed]
 */
export function lineChart({ values, kinds, label, format, isSmoothed = false }) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const inset = (/** @type {number} */ share) =>
    MARGIN_PERCENT + share * (100 - 2 * MARGIN_PERCENT);
  const x = (/** @type {number} */ index) => inset(index / (values.length - 1));
  const y = (/** @type {number} */ value) =>
    inset(most === least ? 0.5 : (most - value) / (most - least));

  const heights = isSmoothed ? runningMeans(values) : values;
  const line = heights.map((height, index) => `${x(index)},${y(height)}`);
  const dots = kinds.map((kind, index) =>
    h("span", {
      class: `dot ${kind}`,
      title: format(values[index]),
      style: { left: `${x(index)}%`, top: `${y(values[index])}%` },
    }),
  );
  const description = t("stats.chart", {
    measure: label,
    count: values.length,
    least: format(least),
    most: format(most),
    last: format(values[values.length - 1]),
  });
  const ticks = [...new Set([most, least])].map((value) => h("span", {}, format(value)));
  return h(
    "figure",
    { class: "chart" },
    h("div", { class: "chart-axis soft", "aria-hidden": true }, ticks),
    h(
      "div",
      { class: "chart-plot", role: "img", "aria-label": description },
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        svg("polygon", { points: `${x(0)},100 ${line.join(" ")} ${x(values.length - 1)},100` }),
        svg("polyline", { points: line.join(" ") }),
      ),
      dots,
    ),
    legend(kinds, isSmoothed),
  );
}
