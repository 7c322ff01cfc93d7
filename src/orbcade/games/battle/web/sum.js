// How a move's damage was made up: each color's share, times the multiplier.

import { h } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { t } from "shell/text.js";
import { LEAF, LETTERS, namedOrb, orbName } from "./orbs.js";

/**
 * @import { SceneEvent } from "./board-scene.js"
 * @import { ComboEvent } from "./protocol.js"
 */

/** @param {number} percent */
const times = (percent) => `×${formatNumber(percent / 100)}`;

/** @param {number} percent */
const lookOf = (percent) => (percent > 100 ? "strong" : percent < 100 ? "faint" : "");

/** @param {SceneEvent[]} events */
export const combosIn = (events) => events.filter((event) => event.type === "combo");

/** @param {ComboEvent} combo */
export function comboLabel({ count, damage, percent, heal }) {
  const worth = heal ? `+${formatNumber(heal)}` : formatNumber(damage);
  const look = heal ? "healing" : lookOf(percent);
  return h("span", {}, h("b", {}, t("combo", { count })), h("small", { class: look }, worth));
}

/** @param {SceneEvent[]} events A move's, or as many of them as have been shown. */
export function drawSum(events) {
  const counted = events.findLast((event) => event.type === "pop");
  if (counted) return h("p", { class: "sum" }, h("b", {}, t("combos", { count: counted.count })));
  const [combos, total] = [combosIn(events), events.find((event) => event.type === "total")];
  const last = combos.at(-1);
  if (!last) return total ? h("p", { class: "sum" }, t("no_combo")) : null;
  const terms = LETTERS.flatMap((letter) => {
    const own = combos.filter(({ orb }) => orb === letter);
    if (own.length === 0 || letter === LEAF) return [];
    const [base, { percent }] = [own.reduce((sum, combo) => sum + combo.base, 0), own[0]];
    const factor = percent !== 100 && h("small", { class: lookOf(percent) }, times(percent));
    return h("span", {}, namedOrb(letter), formatNumber(base), factor);
  });
  const heal = combos.reduce((sum, combo) => sum + combo.heal, 0);
  const count = h("small", {}, t("combos", { count: last.count }));
  return h(
    "p",
    { class: "sum" },
    terms.length > 0 && [
      h("span", { class: "terms" }, terms),
      h("span", { class: "multiplier" }, times(last.multiplier), count),
      total && h("b", {}, total.blocked ? t("blocked") : `= ${formatNumber(total.damage)}`),
    ],
    heal > 0 && h("span", { class: "healing" }, namedOrb(LEAF), `+${formatNumber(heal)}`),
  );
}

/**
 * The same for screen readers, with what the enemy did about it.
 * @param {SceneEvent[]} events
 */
export function narrate(events) {
  const list = combosIn(events).map(({ orb, cells }) => `${orbName(orb)} ${cells.length}`);
  return events.flatMap((event) => {
    if (event.type === "hit") return t("say.hit", { damage: event.damage });
    if (event.type === "defeat") return t("say.defeat", { heal: event.heal });
    if (event.type !== "total") return [];
    if (event.combos === 0) return `${t("no_combo")}.`;
    return [
      `${t("combos", { count: event.combos })}: ${list.join(", ")}.`,
      event.blocked ? `${t("blocked")}.` : t("say.damage", { damage: event.damage }),
      event.heal > 0 ? t("say.heal", { heal: event.heal }) : [],
    ].flat();
  });
}
