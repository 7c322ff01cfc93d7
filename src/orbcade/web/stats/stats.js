// Statistics: one game at a time, overall or for one setting.

import { boot, manifestOf } from "../boot.js";
import { button, facts, field, segments } from "../controls.js";
import { fill, h } from "../dom.js";
import {
  formatCategory,
  formatClock,
  formatMeasure,
  formatNumber,
  formatPercent,
} from "../format.js";
import { replaceAddress } from "../history.js";
import { ratingReport } from "../ladder/ladder.js";
import { scrollingPage, setAccent, setTitle } from "../layout.js";
import { orb } from "../orbs.js";
import { request } from "../requests.js";
import { recall, remember, THIS_VISIT_ONLY } from "../screen-state.js";
import { useStyle } from "../styles.js";
import { t, wordsOf } from "../text.js";
import { trendChart } from "./chart.js";
import { dataControls } from "./data-controls.js";
import { historyList } from "./history.js";

/**
 * @import { Settings } from "../boot.js"
 * @import { CategoryStatistics, Manifest, ProfileOverview } from "../protocol.js"
 * @import { Child } from "../dom.js"
 * @import { Words } from "../text.js"
 */

/**
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
function panel(title, ...content) {
  return h("section", { class: "panel stack" }, h("h2", {}, title), ...content);
}

/**
 * @param {string} name What the screen keeps the choice under.
 * @param {string} label
 * @param {string[]} captions
 * @param {(index: number) => void} show Called at once, and on each change.
 */
function picker(name, label, captions, show) {
  const options = captions.map((caption) => h("option", {}, caption));
  const select = h("select", {}, options);
  const saved = recall(name) ?? 0;
  select.selectedIndex = saved < captions.length ? saved : 0;
  remember(name, () => select.selectedIndex, THIS_VISIT_ONLY);
  select.addEventListener("change", () => show(select.selectedIndex));
  show(select.selectedIndex);
  return captions.length > 1 && field(label, select);
}

/** @param {CategoryStatistics} totals */
function totalsFacts({ played, won, lost, helped, streak, best_streak, time_ms }) {
  // Endless play and draws are neither won nor lost.
  const decided = won + lost;
  const winning = [
    { label: t("stats.won"), value: formatNumber(won) },
    { label: t("stats.win_rate"), value: formatPercent(won / decided) },
    { label: t("stats.streak"), value: formatNumber(streak) },
    { label: t("stats.best_streak"), value: formatNumber(best_streak) },
  ];
  return facts([
    { label: t("stats.played"), value: formatNumber(played) },
    ...(decided > 0 ? winning : []),
    { label: t("stats.helped"), value: formatNumber(helped) },
    { label: t("stats.time"), value: formatClock(time_ms) },
  ]);
}

/**
 * @param {CategoryStatistics} totals
 * @param {Manifest} manifest
 * @param {Words} words
 */
function totalsPanels(totals, manifest, words) {
  const label = (/** @type {string} */ name) => words.say(`measure.${name}`);
  const measures = manifest.measures
    .map(({ name }) => name)
    .filter((name) => name in totals.bests || totals.recent.some((game) => name in game.measures));
  const bests = manifest.measures
    .filter(
      ({ name, best }) => name in totals.bests && (best === "least" || totals.bests[name] > 0),
    )
    .map(({ name }) => ({ label: label(name), value: formatMeasure(name, totals.bests[name]) }));
  const chart = h("div");
  const showChart = (/** @type {number} */ index) =>
    fill(chart, trendChart(totals.recent, measures[index], label(measures[index])));
  return [
    totalsFacts(totals),
    h(
      "div",
      { class: "stats-pair" },
      measures.length > 0 &&
        panel(
          t("stats.trend"),
          picker(`measure.${manifest.name}`, t("stats.measure"), measures.map(label), showChart),
          chart,
        ),
      panel(
        t("stats.bests"),
        bests.length > 0 && facts(bests),
        (bests.length === 0 || totals.helped > 0) && h("p", { class: "soft" }, t("stats.no_bests")),
      ),
    ),
  ];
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

/**
 * @param {Manifest} manifest
 * @param {Words} words
 */
async function gameReport(manifest, words) {
  const [{ overall, categories }, ladders] = await Promise.all([
    request("statistics", { game: manifest.name }),
    request("ladders", { game: manifest.name }),
  ]);
  if (overall.played === 0) {
    const play = button({ label: t("play"), icon: "play", look: "primary", to: manifest.name });
    const message = h("p", { class: "soft" }, t("stats.empty"));
    return [h("div", { class: "panel notice-page" }, orb("yellow"), message, play)];
  }
  const names = categories.map(
    ({ category = {} }) =>
      formatCategory(category, manifest.grouped_by, words) || words.say("name"),
  );
  const figures = h("div", { class: "stack" });
  const showTotals = (/** @type {number} */ index) =>
    fill(figures, totalsPanels([overall, ...categories][index], manifest, words));
  const ratings = ladders
    .filter(({ played }) => played > 0)
    .map((standing) => {
      const title = formatCategory({ rated: true, ...standing.picks }, manifest.grouped_by, words);
      return panel(title, ratingReport(standing, words));
    });
  return [
    ...ratings,
    picker(
      `setting.${manifest.name}`,
      t("stats.setting"),
      [t("stats.everything"), ...names],
      showTotals,
    ),
    figures,
    panel(t("stats.by_setting"), settingBars(categories, names)),
  ];
}

/** @param {Record<string, Words>} catalogs By game. */
async function historyPanel(catalogs) {
  const games = [null, ...Object.keys(catalogs)];
  const captions = games.map((game) => (game ? catalogs[game].say("name") : t("stats.all_games")));
  const rows = h("div", { class: "stack" });
  let loading = Promise.resolve(/** @type {HTMLElement[]} */ ([]));
  const show = async (/** @type {number} */ index) => {
    loading = historyList(games[index], catalogs);
    const asked = loading;
    const list = await asked;
    if (asked === loading) fill(rows, list);
  };
  const filter = picker("history", t("stats.show"), captions, show);
  await loading;
  return panel(t("stats.history"), filter, rows);
}

/** @param {ProfileOverview} overview */
function mostPlayed({ games }) {
  return Object.keys(games).sort((one, other) => games[other].played - games[one].played)[0];
}

/** @param {import("../router.js").Route} route */
export async function mount({ fragment }) {
  const names = boot.games.map(({ name }) => name);
  const [overview, named] = await Promise.all([
    request("overview"),
    Promise.all(names.map(async (name) => [name, await wordsOf(`games/${name}`)])),
    useStyle("shell/stats/stats.css"),
  ]);
  /** @type {Record<string, Words>} */
  const catalogs = Object.fromEntries(named);
  const [chooser, report, pastGames] = [h("div"), h("div", { class: "stack" }), h("div")];
  const choices = names.map((value) => ({ value, label: catalogs[value].say("name") }));
  let shown = names.find((name) => name === fragment) ?? mostPlayed(overview);

  /** @param {string} name */
  async function show(name) {
    shown = name;
    const manifest = manifestOf(name);
    const content = await gameReport(manifest, catalogs[name]);
    if (shown !== name) return;
    replaceAddress(`stats#${name}`);
    setAccent(manifest.hue);
    fill(report, content);
  }

  /** @param {string} name */
  function choose(name) {
    fill(chooser, segments(t("stats.game"), choices, name, show));
    return show(name);
  }

  /** @param {ProfileOverview} profile */
  async function showHistory({ games }) {
    pastGames.hidden = Object.values(games).every(({ played }) => played === 0);
    if (!pastGames.hidden) fill(pastGames, await historyPanel(catalogs));
  }

  async function showImported() {
    const merged = await request("overview");
    const name = merged.games[shown].played > 0 ? shown : mostPlayed(merged);
    await Promise.all([choose(name), showHistory(merged)]);
  }

  setTitle(t("statistics"));
  await Promise.all([choose(shown), showHistory(overview)]);
  const data = panel(t("stats.data"), dataControls(showImported));
  fill(scrollingPage(), chooser, report, pastGames, data);
}
