// A run at a glance: one bar for each move's damage, shaded enemy by enemy.

import { h } from "shell/dom.js";
import { t } from "shell/text.js";

/** @import { BattleView } from "./protocol.js" */

/** @param {BattleView} view */
const highestDamage = ({ turns }) => Math.max(0, ...turns.map(([, , damage]) => damage));

/** @param {BattleView} view Each move's damage as a share of the highest, stage by stage. */
export function profile(view) {
  const highest = highestDamage(view) || 1;
  /** @type {number[][]} */
  const stages = [];
  for (const [stage, , damage] of view.turns)
    stages[stage] = [...(stages[stage] ?? []), damage / highest];
  return stages;
}

/**
 * A bar for each move: the damage dealt, under what the best drag would have added.
 * @param {[number, number][]} damage
 */
export function missedDamageBars(damage) {
  const highest = Math.max(1, ...damage.map(([, best]) => best));
  return damage.map(([played, best]) =>
    h("i", { style: { "--share": played / highest, "--best": best / highest } }),
  );
}

/** @param {BattleView} view */
export function damageChart(view) {
  const stages = profile(view).map((shares) => {
    const bars = shares.map((share) => h("i", { style: { "--share": share } }));
    return h("div", { style: { "flex-grow": shares.length } }, bars);
  });
  const bars = h("div", { "aria-hidden": true }, stages);
  const caption = t("ending.chart", { damage: highestDamage(view) });
  return h("figure", { class: "damage-chart" }, bars, h("figcaption", {}, caption));
}
