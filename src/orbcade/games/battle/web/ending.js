// The end of a run: its score against par, a picture of its moves, and a result to share.

import { dailyTitle } from "shell/daily.js";
import { fill, h } from "shell/dom.js";
import { formatOption, measureFigure } from "shell/format.js";
import { icon } from "shell/icons.js";
import { whileMounted } from "shell/lifetime.js";
import { linkTo } from "shell/links.js";
import { report } from "shell/notices.js";
import { showResult } from "shell/result.js";
import { recall } from "shell/screen-state.js";
import { shareText } from "shell/share.js";
import { StoredGame } from "shell/stored-game.js";
import { t } from "shell/text.js";
import { damageChart, profile } from "./chart.js";
import { playMode, startGame } from "./deals.js";

/**
 * @import { Action } from "shell/controls.js"
 * @import { GameTypes, Verdict } from "./protocol.js"
 * @import { BattleSession, BattleSnapshot } from "./types.js"
 */

const BARS = "▁▂▃▄▅▆▇█";

/** @param {Verdict} verdict */
const describeVerdict = ({ kind, count }) => t(`par.${kind}`, { count });

/** @param {Verdict} verdict */
function drawVerdict(verdict) {
  const medal = verdict.medal && h("span", { class: `medal ${verdict.medal}` }, icon("trophy"));
  return [medal, describeVerdict(verdict)];
}

/** @param {BattleSnapshot} game */
function headline({ view, outcome }) {
  const isGivenUp = outcome?.result === "lost" && view.hp > 0;
  return t(isGivenUp ? "result.given_up" : `ending.${outcome?.result}`);
}

/** @param {BattleSnapshot} game */
function figures({ view, outcome }) {
  /** @type {Record<string, number>} */
  const values = { moves: view.moves, ...outcome?.measures };
  const names = view.stages ? ["moves", "hp", "combos"] : ["stages", "moves", "combos"];
  return names.filter((name) => name in values).map((name) => measureFigure(name, values[name]));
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
 * @param {Verdict | null} verdict
 */
function shareable(game, verdict) {
  const { daily, counted, options, view, outcome, hints } = game;
  const heading = [
    t("name"),
    daily ? dailyTitle(daily, counted) : formatOption("mode", options.mode),
    formatOption("pace", options.pace),
    hints > 0 && t("ending.hints", { count: hints }),
  ];
  const score = figures(game).map(({ label, value }) => `${label} ${value}`);
  if (outcome?.result === "lost") score.unshift(headline(game));
  const bars = profile(view).map((shares) =>
    shares.map((share) => BARS[Math.round(share * (BARS.length - 1))]).join(""),
  );
  const lines = [
    heading.filter(Boolean).join(" · "),
    score.join(" · "),
    verdict && describeVerdict(verdict),
  ];
  return [...lines, bars.join(" "), linkTo("battle", game)].filter(Boolean).join("\n");
}

/**
 * @param {BattleSession} session
 * @param {{isNews?: boolean}} [how]
 */
export async function showEnding(session, { isNews = false } = {}) {
  const game = session.state;
  const { id, view, outcome, options, daily, seed, hints } = game;
  /** @param {import("./review.js").Place} [at] */
  const review = async (at) => (await whileMounted(import("./review.js"))).openReview(id, at);
  // Back from a board that was retried, the review goes on where it was.
  const left = recall("review");
  if (!isNews && left?.id === id) return review(left);

  const best = await standing(session, game).catch(report);
  /** @type {StoredGame<GameTypes>} */
  const stored = new StoredGame(id);
  const judged = stored.ask("verdict").catch((error) => {
    report(error);
    return null;
  });
  // A run can end before the bot has played its own, as on a first start. The card does not wait.
  let verdict = view.par ? await judged : null;
  if (session.state.id !== id) return;
  const line = h("p", { class: "verdict display", "aria-live": "polite" }, t("par.pending"));
  const isWin = view.stages ? outcome?.result === "won" : Boolean(verdict?.medal);
  const fresh = { options: { mode: options.mode } };
  const same = { ...fresh, ...(daily ? { daily } : { seed }) };
  const isLost = outcome?.result === "lost";
  const retry = isLost ? [{ label: t("ending.retry"), run: () => startGame(session, same) }] : [];
  const onward = daily
    ? { label: t("free_play"), run: () => playMode(session, "run") }
    : { label: t(isLost ? "ending.new" : "ending.again"), run: () => startGame(session, fresh) };
  /** @type {Action[]} */
  const reviews =
    view.moves > 0 ? [{ label: t("review"), icon: "search", run: () => review() }] : [];
  showResult({
    title: headline(game),
    fanfare: isNews ? (isWin ? "won" : "lost") : null,
    above: [
      best ? h("p", {}, best) : null,
      line,
      hints > 0 && h("p", { class: "chip helped" }, t("ending.helped")),
    ],
    figures: figures(game),
    below: view.moves > 1 && damageChart(view),
    actions: [
      ...retry,
      onward,
      ...reviews,
      {
        label: t("share"),
        icon: "share",
        stays: true,
        run: () => shareText(shareable(game, verdict)),
      },
    ],
    daily,
    counted: game.counted,
    replay: id,
  });
  verdict = await judged;
  fill(line, verdict && drawVerdict(verdict));
}
