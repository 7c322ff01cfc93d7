// Balls, placements, goals and chains in words.

import { GARBAGE, ORB_OF } from "games/chains/field/balls.js";
import { formatDay, formatOption } from "shell/format.js";
import { after } from "shell/lifetime.js";
import { describeOrb } from "shell/orbs.js";
import { t } from "shell/text.js";

/** @import { ChainView, GoalView, PlacementView, ScoredStep } from "./protocol.js" */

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

/** @param {GoalView} goal */
export function describeGoal({ chain, exact, target }) {
  const length = t(exact ? "goal.exact" : "goal.chain", { count: chain });
  if (!target) return length;
  const clear =
    target in ORB_OF ? t("goal.color", { ball: describeBall(target) }) : t(`goal.${target}`);
  return chain > 1 || exact ? `${length} · ${clear}` : clear;
}

/** Which puzzle it is: a daily's date, or else the difficulty. @param {import("./types.js").LabSession["state"]} game */
export function describePuzzle({ daily, counted, options }) {
  if (!daily) return formatOption("difficulty", options.difficulty);
  return counted ? formatDay(daily) : `${t("daily.unranked")} · ${formatDay(daily)}`;
}

/** @param {ChainView} chain */
export function describeChain({ steps, garbage }) {
  return t("chain.summary", { count: steps.length, garbage });
}

/** @param {ScoredStep} step @param {number} number */
export function describeStep({ groups, group_bonus, step_bonus, garbage }, number) {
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
