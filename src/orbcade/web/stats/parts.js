// The pieces that the statistics page's sections are made of.

import { h } from "../dom.js";
import { formatNumber } from "../format.js";
import { recall, remember, THIS_VISIT_ONLY } from "../screen-state.js";
import { t } from "../text.js";

/**
 * @import { Child } from "../dom.js"
 * @import { GameKit } from "../game-kits.js"
 * @import { GameCareer, MilestoneStanding } from "../protocol.js"
 * @typedef {GameKit & {career: GameCareer}} PlayedGame
 */

/**
 * @param {string} title
 * @param {Child} aside It stands beside the title.
 * @param {...(Child | Child[])} content
 */
export function section(title, aside, ...content) {
  const head = h("div", { class: "stats-head" }, h("h2", {}, title), aside);
  return h("section", { class: "stack stats-section" }, head, ...content);
}

/** @type {typeof section} */
export function panel(title, aside, ...content) {
  const head = h("div", { class: "stats-head" }, h("h3", {}, title), aside);
  return h("section", { class: "panel stack" }, head, ...content);
}

/**
 * @param {string} name What the screen keeps the choice under.
 * @param {string} label
 * @param {string[]} captions
 * @param {(index: number) => void} show Called at once, and on each change.
 */
export function picker(name, label, captions, show) {
  const options = captions.map((caption) => h("option", {}, caption));
  const select = h("select", { class: "picker", "aria-label": label }, options);
  const saved = recall(name) ?? 0;
  select.selectedIndex = saved < captions.length ? saved : 0;
  remember(name, () => select.selectedIndex, THIS_VISIT_ONLY);
  select.addEventListener("change", () => show(select.selectedIndex));
  show(select.selectedIndex);
  return captions.length > 1 && select;
}

/** Its numbers are always written beside it. @param {MilestoneStanding} milestone */
export function progressBar({ count, target }) {
  const style = { "--done": `${(100 * count) / target}%` };
  return h("span", { class: "progress-bar", style, "aria-hidden": true });
}

/** @param {{count: number, target: number}} milestone */
export function describeCount({ count, target }) {
  return t("stats.of", { done: formatNumber(count), all: formatNumber(target) });
}
