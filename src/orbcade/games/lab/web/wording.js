// Balls, placements, goals and chains in words.

import { GARBAGE, ORB_OF } from "games/chains/field/balls.js";
import { dailyTitle } from "shell/daily.js";
import { formatOption } from "shell/format.js";
import { after } from "shell/lifetime.js";
import { describeOrb } from "shell/orbs.js";
import { t } from "shell/text.js";

/**
 * @import { RuleSetView } from "games/chains/protocol.js"
 * @import { ChainView, GoalView, PlacementView, QuotaView, ScoredStep } from "./protocol.js"
 */

const PARTNERS = ["up", "right", "down", "left"];
const PATIENCE_MS = 2500;

/** @param {string} ball */
export function describeBall(ball) {
  return ball === GARBAGE ? t("ball.garbage") : describeOrb(ORB_OF[ball]);
}

/** @param {string} colors */
export function describePair(colors) {
  return t("pair.spoken", { pivot: describeBall(colors[0]), partner: describeBall(colors[1]) });
}

/** As a move of a record, or of a link. @param {PlacementView} placement */
export function spellPlacement({ column, turn }) {
  return `${column + 1} ${PARTNERS[turn]}`;
}

/** @param {PlacementView} placement */
export function describePlacement({ column, turn }) {
  return t(`placement.${PARTNERS[turn]}`, { column: column + 1 });
}

/** @param {QuotaView} quota */
function describeQuota({ kind, amount, exact, target }) {
  const task = t(`quota.${kind}`, { amount: t(exact ? "quota.exact" : "quota.least", { amount }) });
  if (target === "all") return task;
  const only = target in ORB_OF ? describeBall(target) : t(`quota.of_${target}`);
  return `${task} (${only})`;
}

/** @param {GoalView} goal */
export function describeGoal({ chain, exact, target, quota }) {
  if (quota) return describeQuota(quota);
  const length = t(exact ? "goal.exact" : "goal.chain", { count: chain });
  if (!target) return length;
  const clear =
    target in ORB_OF ? t("goal.color", { ball: describeBall(target) }) : t(`goal.${target}`);
  return chain > 1 || exact ? `${length} · ${clear}` : clear;
}

/** Only rules other than the standard ones are named. @param {string} text @param {RuleSetView} rules */
export function withRules(text, { name }) {
  return name === "standard" ? text : `${text} · ${formatOption("rules", name)}`;
}

/** Whether it comes from the review of a duel. @param {{puzzle: string}} settings */
export const isOwnMistake = ({ puzzle }) => puzzle.endsWith("&from=review");

/** Which puzzle it is: a daily's date, or else the difficulty. @param {import("./types.js").LabSession["state"]} game */
export function describePuzzle({ daily, counted, settings, view }) {
  if (settings.rated) return t("rated.puzzle", { rating: String(settings.opponent_rating) });
  if (isOwnMistake(settings)) return withRules(t("section.mistakes"), view.rules);
  if (settings.pasted) return withRules(t("option.pasted"), view.rules);
  if (!daily) return withRules(formatOption("difficulty", settings.difficulty), view.rules);
  return dailyTitle(daily, counted);
}

/** @param {ChainView} chain */
export function describeChain({ steps, garbage, points }) {
  if (points !== null) return t("chain.points", { count: steps.length, points, garbage });
  return t("chain.summary", { count: steps.length, garbage });
}

/** @param {ScoredStep} step @param {number} number */
export function describeStep({ groups, group_bonus, step_bonus, points, garbage }, number) {
  if (points) {
    const { of_balls: balls, multiplier } = points;
    return t("step.points", { number, balls, multiplier, points: balls * multiplier, garbage });
  }
  const parts = [
    ...groups.map(({ cells, garbage }) => t("step.group", { garbage, size: cells.length })),
    group_bonus > 0 && t("step.group_bonus", { garbage: group_bonus }),
    step_bonus > 0 && t("step.step_bonus", { garbage: step_bonus }),
  ];
  return t("step.sum", { number, parts: parts.filter(Boolean).join(" + "), garbage });
}

/**
 * A kernel compiles on its first use. If an answer is slow to come, add that to the waiting text.
 * @template T
 * @param {string} text @param {Promise<T>} answer @param {(text: string) => unknown} say
 */
export function explainIfSlow(text, answer, say) {
  const cancel = after(PATIENCE_MS, () => say(`${text} ${t("slow_once")}`));
  return answer.finally(cancel);
}
