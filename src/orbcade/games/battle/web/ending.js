// The end of a run: its score against par, a picture of its moves, and a result to share.

import { fill, h } from "/shell/dom.js";
import { formatDay, formatNumber, formatOption } from "/shell/format.js";
import { icon } from "/shell/icons.js";
import { linkTo } from "/shell/links.js";
import { report } from "/shell/notices.js";
import { showResult } from "/shell/result.js";
import { shareText } from "/shell/share.js";
import { t } from "/shell/text.js";
import { dailyFacts } from "./daily.js";
import { startGame } from "./deals.js";

/**
 * @import { Snapshot } from "/shell/table.js"
 * @import { BattleTable, Tally, View } from "./types.js"
 */

const BARS = "▁▂▃▄▅▆▇█";

/**
 * Like golf: fewest moves, then most HP. In the Gauntlet, most stages.
 * @param {Snapshot<View>} game
 * @param {Tally} par
 */
function verdict({ view, outcome }, par) {
  if (!view.stages) {
    const lead = view.stage - par.stages;
    return t(lead ? (lead > 0 ? "par.deeper" : "par.shallower") : "par.even", {
      count: Math.abs(lead),
    });
  }
  if (outcome?.result !== "won") return t("par.lost", { count: par.moves });
  const [over, hpLead] = [view.moves - par.moves, view.hp - par.hp];
  if (over) return t(over > 0 ? "par.over" : "par.under", { count: Math.abs(over) });
  return t(hpLead ? (hpLead > 0 ? "par.more_hp" : "par.less_hp") : "par.even", {
    hp: Math.abs(hpLead),
  });
}

/**
 * Gold for beating the bot, silver for matching its moves or stages, bronze for any other win.
 * @param {Snapshot<View>} game
 * @param {Tally} par
 */
function medal({ view, outcome }, par) {
  const lead = view.stages ? par.moves - view.moves : view.stage - par.stages;
  if (outcome?.result === "lost" || (!view.stages && lead < 0)) return null;
  const metal = lead > 0 ? "gold" : lead === 0 ? "silver" : "bronze";
  return h("span", { class: `medal ${metal}` }, icon("trophy"));
}

/** @param {View} view Each move's damage as a share of the highest, stage by stage. */
function profile({ turns }) {
  const highest = Math.max(1, ...turns.map(([, , damage]) => damage));
  /** @type {number[][]} */
  const stages = [];
  for (const [stage, , damage] of turns)
    stages[stage] = [...(stages[stage] ?? []), damage / highest];
  return stages;
}

/** @param {View} view */
function chart(view) {
  const stages = profile(view).map((shares) => {
    const bars = shares.map((share) => h("i", { style: { "--share": share } }));
    return h("div", { style: { "flex-grow": shares.length } }, bars);
  });
  const bars = h("div", { "aria-hidden": true }, stages);
  return h("figure", { class: "damage-chart" }, bars, h("figcaption", {}, t("ending.chart")));
}

/** @param {Snapshot<View>} game */
function figures({ view, outcome }) {
  /** @type {Record<string, number>} */
  const values = { moves: view.moves, ...outcome?.measures };
  const names = view.stages ? ["moves", "hp", "combos"] : ["stages", "moves", "combos"];
  return names.map((name) => ({
    label: t(`measure.${name}`),
    value: formatNumber(values[name]),
  }));
}

/**
 * It names no orb and no path, so it spoils nothing.
 * @param {Snapshot<View>} game
 * @param {Tally | null} par
 */
function shareable(game, par) {
  const { daily, counted, options, view, hints } = game;
  const heading = [
    t("name"),
    daily ? formatDay(daily) : formatOption("mode", options.mode),
    formatOption("pace", options.pace),
    daily && !counted && t("daily.uncounted"),
    hints > 0 && t("ending.hints", { count: hints }),
  ];
  const score = figures(game).map(({ label, value }) => `${label} ${value}`);
  const bars = profile(view).map((shares) =>
    shares.map((share) => BARS[Math.round(share * (BARS.length - 1))]).join(""),
  );
  const lines = [heading.filter(Boolean).join(" · "), score.join(" · "), par && verdict(game, par)];
  return [...lines, bars.join(" "), linkTo("battle", game)].filter(Boolean).join("\n");
}

/**
 * @param {BattleTable} table
 * @param {{isNews?: boolean}} [how]
 */
export async function showEnding(table, { isNews = false } = {}) {
  const game = table.state;
  const { id, view, outcome, options, daily } = game;
  /** @param {number} [move] */
  const review = async (move) => (await import("./review.js")).openReview(id, move);
  // Back from a board that was retried, the review goes on where it was.
  if (!isNews && history.state?.review) return review(history.state.review);

  const status = daily ? await table.daily() : null;
  let par = view.par;
  const line = h("p", { class: "verdict display", "aria-live": "polite" }, t("par.pending"));
  const isWin = view.stages ? outcome?.result === "won" : par !== null && view.stage >= par.stages;
  const again = { options: { mode: options.mode } };
  showResult({
    title: t(`ending.${outcome?.result}`),
    fanfare: isNews ? (isWin ? "won" : "lost") : null,
    above: line,
    figures: figures(game),
    below: [
      chart(view),
      daily && !game.counted && h("p", { class: "soft" }, t("daily.only_first")),
      status && dailyFacts(status),
    ],
    actions: [
      { label: t(daily ? "free_play" : "ending.again"), run: () => startGame(table, again) },
      { label: t("review"), icon: "search", run: () => review() },
      { label: t("share"), icon: "share", stays: true, run: () => shareText(shareable(game, par)) },
    ],
    daily,
    replay: id,
  });
  // A run can end before the bot has played its own, as on a first start.
  par ??= await table.advise("par").catch(report);
  fill(line, par && [medal(game, par), verdict(game, par)]);
}
