// One game's bests, totals and trend, overall or for one setting.

import { button, facts } from "../controls.js";
import { fill, h } from "../dom.js";
import {
  formatCategory,
  formatDuration,
  formatNumber,
  formatPercent,
  measureFigure,
} from "../format.js";
import { emblem } from "../game-kits.js";
import { ratingReport } from "../ladder/ladder.js";
import { request } from "../requests.js";
import { t } from "../text.js";
import { trendChart } from "./chart.js";
import { panel, picker } from "./parts.js";
import { ladderName } from "./player.js";

/**
 * @import { CategoryStatistics } from "../protocol.js"
 * @import { PlayedGame } from "./parts.js"
 */

/** @param {string} key @param {number} count */
function counted(key, count) {
  return { label: t(key, { count }), value: formatNumber(count) };
}

/** @param {CategoryStatistics} totals */
function totalsFacts({ played, won, lost, helped, streak, best_streak, time_ms }) {
  // Endless play and draws are neither won nor lost.
  const decided = won + lost;
  const winning = [
    counted("stats.won", won),
    { label: t("stats.win_rate"), value: formatPercent(won / decided) },
    counted("stats.streak", streak),
    counted("stats.best_streak", best_streak),
  ];
  return facts([
    counted("stats.played", played),
    ...(decided > 0 ? winning : []),
    ...(helped > 0 ? [counted("stats.helped", helped)] : []),
    { label: t("stats.time"), value: formatDuration(time_ms) },
  ]);
}

/** @param {PlayedGame} game @param {CategoryStatistics} totals */
function bestsOf({ manifest, words }, { bests, helped }) {
  const figures = manifest.measures
    .filter(({ name, best }) => name in bests && (best === "least" || bests[name] > 0))
    .map(({ name }) => measureFigure(name, bests[name], words));
  return [
    figures.length > 0 && facts(figures),
    (figures.length === 0 || helped > 0) && h("p", { class: "soft" }, t("stats.no_bests")),
  ];
}

/** @param {PlayedGame} game @param {CategoryStatistics} totals */
function trendPanel({ manifest, words }, { bests, recent }) {
  const label = (/** @type {string} */ name) => words.say(`measure.${name}`);
  const measures = manifest.measures
    .map(({ name }) => name)
    .filter((name) => name in bests || recent.some((game) => name in game.measures));
  if (measures.length === 0) return null;
  const chart = h("div");
  const show = (/** @type {number} */ index) =>
    fill(chart, trendChart(recent, measures[index], label(measures[index])));
  const choice = picker(`measure.${manifest.name}`, t("stats.measure"), measures.map(label), show);
  return panel(t("stats.trend"), choice, chart);
}

/**
 * @param {CategoryStatistics[]} byCategory
 * @param {string[]} names
 */
function settingBars(byCategory, names) {
  const most = Math.max(...byCategory.map(({ played }) => played));
  // Where nothing is won or lost, as in training, only the first count is shown.
  const counts = byCategory.some(({ won, lost }) => won + lost > 0) ? 2 : 1;
  const rows = byCategory.map(({ played, won }, index) => {
    const style = { width: `${(100 * played) / most}%`, "--won": `${(100 * won) / played}%` };
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, names[index], h("div", { class: "bar", style })),
      [played, won].slice(0, counts).map((count) => h("td", {}, formatNumber(count))),
    );
  });
  const heads = ["stats.setting", "stats.played", "stats.won"]
    .slice(0, 1 + counts)
    .map((key) => h("th", {}, t(key)));
  const table = [h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)];
  return h("table", { class: "data-table" }, table);
}

/** @param {PlayedGame} game */
export async function gameReport(game) {
  const { manifest, words, career } = game;
  const { overall, categories } = await request("statistics", { game: manifest.name });
  if (overall.played === 0) {
    const play = button({ label: t("play"), icon: "play", look: "primary", to: manifest.name });
    const message = h("p", { class: "soft" }, t("stats.empty"));
    return [h("div", { class: "panel notice-page" }, emblem(game), message, play)];
  }
  const names = categories.map(
    ({ category = {} }) =>
      formatCategory(category, manifest.grouped_by, words) || words.say("name"),
  );
  const [bests, counts] = [h("div", { class: "stack bests" }), h("div", { class: "totals" })];
  const trend = h("div", { class: "trend" });
  /** @param {number} index */
  function show(index) {
    const totals = [overall, ...categories][index];
    fill(bests, bestsOf(game, totals));
    fill(counts, totalsFacts(totals));
    fill(trend, trendPanel(game, totals));
  }
  const captions = [t("stats.everything"), ...names];
  const choice = picker(`setting.${manifest.name}`, t("stats.setting"), captions, show);
  const ratings = career.ladders
    .filter(({ played }) => played > 0)
    .map((standing) => panel(ladderName(game, standing), null, ratingReport(standing, words)));
  const bySetting = panel(t("stats.by_setting"), null, settingBars(categories, names));
  return [
    panel(t("stats.bests"), choice, bests, counts),
    h("div", { class: "stats-pair" }, trend, ratings, bySetting),
  ];
}
