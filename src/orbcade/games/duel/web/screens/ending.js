// The end of a match, and the campaign's ending.

import { h } from "/shell/dom.js";
import { formatNumber } from "/shell/format.js";
import { showResult } from "/shell/result.js";
import { t } from "/shell/text.js";
import { occupant } from "../board/board.js";
import { OPPONENTS, Portrait } from "../board/cast.js";
import { settingsOf } from "../types.js";
import { bestCampaigns, openHall } from "./hall.js";

/**
 * @import { Action } from "/shell/controls.js"
 * @import { DuelSnapshot, DuelTable } from "../types.js"
 */

/** @param {DuelSnapshot} state */
function headline(state) {
  const { view, seats, outcome } = state;
  const settings = settingsOf(state);
  const lead = view.wins[0] - view.wins[1];
  const isEven = view.sides.length === 1 || (seats.length !== 1 && lead === 0);
  const winner = (seats.length === 1 ? outcome?.result === "won" : lead > 0) ? 0 : 1;
  const { character, name } = occupant(isEven ? 0 : winner, settings, view.level);
  const portrait = new Portrait(character, isEven ? "calm" : "won").element;
  if (isEven) return { title: t("match_over"), above: [portrait] };
  if (seats.length !== 1) return { title: t("wins", { name }), above: [portrait] };
  if (winner === 1) {
    const title = settings.mode === "campaign" ? t("campaign.lost") : t("wins", { name });
    return { title, above: [portrait, h("p", {}, t(`taunt.${view.level}`))] };
  }
  if (settings.mode !== "campaign") return { title: t("you_win"), above: [portrait] };
  const crowd = OPPONENTS.map((opponent) => new Portrait(opponent, "won").element);
  const story = h("p", {}, t("campaign.ending"));
  return { title: t("campaign.won"), above: [h("div", { class: "duel-parade" }, crowd), story] };
}

/** @param {DuelSnapshot} state */
function figuresOf({ view, settings, outcome }) {
  /** @param {string} name */
  const measure = (name) => ({
    label: t(`measure.${name}`),
    value: formatNumber(outcome?.measures[name] ?? 0),
  });
  const tally = { label: t("tally"), value: view.wins.map(formatNumber).reverse().join(" : ") };
  if (settings.mode === "versus" || settings.mode === "watch") return [tally];
  const third = settings.mode === "campaign" ? "wins" : view.sides.length > 1 ? "sent" : "pairs";
  return ["score", "best_chain", third].map(measure);
}

/**
 * Resolves when the player closes it.
 * @param {DuelTable} table @param {Action[]} actions @param {boolean} isNews
 */
export async function showEnding(table, actions, isNews) {
  const { state } = table;
  const { mode, difficulty } = settingsOf(state);
  const hall = mode === "campaign" ? await bestCampaigns(table, difficulty) : null;
  const place = 1 + (hall?.findIndex(({ id }) => id === state.id) ?? -1);
  /** @type {Action} */
  const visit = { label: t("hall"), icon: "trophy", run: () => openHall(table, difficulty) };
  const result = state.outcome?.result;
  const someoneHereWon = result === "won" || (result === "lost" && state.seats.length === 2);
  await showResult({
    ...headline(state),
    fanfare: isNews ? (someoneHereWon ? "won" : "lost") : null,
    figures: figuresOf(state),
    below: place > 0 && h("p", { class: "soft" }, t("hall.place", { place })),
    actions: hall ? [...actions, visit] : actions,
    replay: state.id,
  }).closed;
}
