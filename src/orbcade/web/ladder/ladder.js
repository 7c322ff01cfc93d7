// A player's rating on a game's ladder: in a line after a game, or in full with its chart.

import { facts } from "../controls.js";
import { h } from "../dom.js";
import { formatNumber, formatRating } from "../format.js";
import { request } from "../requests.js";
import { lineChart } from "../stats/chart.js";
import { t, words } from "../text.js";

/**
 * @import { LadderStanding, RatedGame, Snapshot } from "../protocol.js"
 * @import { Words } from "../text.js"
 */

/** More would run together on a phone. */
const MOST_DOTS = 40;

/** @param {Pick<Snapshot, "settings" | "practice">} game */
export function isRated({ settings, practice }) {
  return Boolean(settings.rated) && !practice;
}

/** The ladder that a rated game is on. @param {Pick<Snapshot, "game" | "settings">} game */
export async function standingFor({ game, settings }) {
  const standings = await request("ladders", { game });
  const isOwn = (/** @type {LadderStanding} */ { picks }) =>
    Object.entries(picks).every(([name, value]) => settings[name] === value);
  return standings.find(isOwn) ?? standings[0];
}

/**
 * For a rated game's result.
 * @param {LadderStanding} standing
 * @param {boolean} isNews Otherwise the latest change may be another game's.
 */
export function ratingNews({ rating, recent }, isNews) {
  if (!rating) return h("span", { class: "ladder-placing" }, t("ladder.placing"));
  const { change } = rating;
  const moved = ` ${change > 0 ? "+" : "−"}${Math.abs(change)}`;
  return h(
    "span",
    { class: "ladder-news" },
    `${t("ladder.own")} `,
    h("b", {}, formatRating(rating)),
    isNews && change !== 0 && h("b", { class: change > 0 ? "gain" : "loss" }, moved),
    rating.is_provisional && recent.length <= 1 && h("small", {}, t("ladder.provisional")),
  );
}

/** @param {RatedGame[]} recent */
function ratingChart(recent) {
  const values = recent.map(({ rating }) => rating);
  const kinds = recent.map(({ is_win }) => (is_win ? "won" : "lost"));
  const dots = recent.length > MOST_DOTS ? [] : kinds;
  return lineChart({ values, kinds: dots, label: t("ladder.rating"), format: String });
}

/** @param {LadderStanding} standing @param {Words} [source] The game's words. */
export function ratingReport({ rating, best, played, won, recent }, source = words) {
  const figures = facts([
    { label: t("ladder.rating"), value: rating ? formatRating(rating) : "?" },
    ...(best === null ? [] : [{ label: t("ladder.best"), value: String(best) }]),
    { label: source.say("ladder.won"), value: `${formatNumber(won)}/${formatNumber(played)}` },
  ]);
  const note = rating ? rating.is_provisional && "ladder.provisional" : "ladder.placing";
  return h(
    "div",
    { class: "stack ladder-report" },
    figures,
    note && h("p", { class: "soft" }, source.say(note)),
    recent.length > 1 && ratingChart(recent),
  );
}
