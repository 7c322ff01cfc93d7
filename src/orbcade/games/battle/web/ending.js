// The end of a run: its score against par, a picture of its moves, and a result to share.

import { fill, h } from "shell/dom.js";
import { formatDay, formatNumber, formatOption } from "shell/format.js";
import { icon } from "shell/icons.js";
import { whileMounted } from "shell/lifetime.js";
import { linkTo } from "shell/links.js";
import { report } from "shell/notices.js";
import { showResult } from "shell/result.js";
import { recall } from "shell/screen-state.js";
import { shareText } from "shell/share.js";
import { t } from "shell/text.js";
import { damageChart, profile } from "./chart.js";
import { dailyFacts } from "./daily.js";
import { startGame } from "./deals.js";

/**
 * @import { ParView } from "./protocol.js"
 * @import { BattleSession, BattleSnapshot } from "./types.js"
 */

const BARS = "▁▂▃▄▅▆▇█";

/**
 * Like golf: fewest moves, then most HP. In the Gauntlet, most stages.
 * @param {BattleSnapshot} game
 * @param {ParView} par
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
 * @param {BattleSnapshot} game
 * @param {ParView} par
 */
function medal({ view, outcome }, par) {
  const lead = view.stages ? par.moves - view.moves : view.stage - par.stages;
  if (outcome?.result === "lost" || (!view.stages && lead < 0)) return null;
  const metal = lead > 0 ? "gold" : lead === 0 ? "silver" : "bronze";
  return h("span", { class: `medal ${metal}` }, icon("trophy"));
}

/** @param {BattleSnapshot} game */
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
 * Where a Gauntlet stands among the player's unaided ones at its pace.
 * @param {BattleSession} session
 * @param {BattleSnapshot} game
 */
async function standing(session, { id, view, options }) {
  if (view.stages) return null;
  const where = { mode: options.mode, pace: options.pace };
  const runs = await session.results({ where, ranked_by: ["stages"] });
  const best = runs.find(({ hints }) => hints === 0);
  if (!best?.measures.stages) return null;
  const isNew =
    best.id === id &&
    !runs.some((run) => run !== best && run.hints === 0 && run.measures.stages === view.stage);
  return isNew ? t("best.new") : t("best.stands", { count: best.measures.stages });
}

/**
 * It names no orb and no path, so it spoils nothing.
 * @param {BattleSnapshot} game
 * @param {ParView | null} par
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
 * @param {BattleSession} session
 * @param {{isNews?: boolean}} [how]
 */
export async function showEnding(session, { isNews = false } = {}) {
  const game = session.state;
  const { id, view, outcome, options, daily, seed, hints } = game;
  /** @param {number} [move] */
  const review = async (move) =>
    (await whileMounted(import("./review.js"))).openReview(id, move, view);
  // Back from a board that was retried, the review goes on where it was.
  const left = recall("review");
  if (!isNews && left?.id === id) return review(left.move);

  const status = daily ? await session.daily() : null;
  const best = await standing(session, game).catch(report);
  let par = view.par;
  const line = h("p", { class: "verdict display", "aria-live": "polite" }, t("par.pending"));
  const isWin = view.stages ? outcome?.result === "won" : par !== null && view.stage >= par.stages;
  const fresh = { options: { mode: options.mode } };
  const same = { ...fresh, ...(daily ? { daily } : { seed }) };
  const isLost = outcome?.result === "lost";
  const retry = isLost ? [{ label: t("ending.retry"), run: () => startGame(session, same) }] : [];
  const onward = daily ? "free_play" : isLost ? "ending.new" : "ending.again";
  showResult({
    title: t(`ending.${outcome?.result}`),
    fanfare: isNews ? (isWin ? "won" : "lost") : null,
    above: [
      best ? h("p", {}, best) : null,
      line,
      hints > 0 && h("p", { class: "chip helped" }, t("ending.helped")),
    ],
    figures: figures(game),
    below: [
      damageChart(view),
      daily && !game.counted && h("p", { class: "soft" }, t("daily.only_first")),
      status && dailyFacts(status),
    ],
    actions: [
      ...retry,
      { label: t(onward), run: () => startGame(session, fresh) },
      { label: t("review"), icon: "search", run: () => review() },
      { label: t("share"), icon: "share", stays: true, run: () => shareText(shareable(game, par)) },
    ],
    daily,
    replay: id,
  });
  // A run can end before the bot has played its own, as on a first start.
  par ??= (await session.advise("par").catch(report)) ?? null;
  fill(line, par && [medal(game, par), verdict(game, par)]);
}
