// The ways to get a level, and the name and the link of the one in play.

import { sharedUrl } from "shell/address.js";
import { formatCategory, formatDay } from "shell/format.js";
import { linkTo } from "shell/links.js";
import { prefer, preference } from "shell/preferences.js";
import { t } from "shell/text.js";

/**
 * @import { Settings } from "shell/boot.js"
 * @import { Deal } from "shell/links.js"
 * @import { Snapshot, SortSession } from "./level.js"
 */

const LEVEL_ID = /^(classic-)?(\d+)-([a-z]+)-(.+)$/;
const JOURNEY_ID = /^journey-([1-9]\d*)$/;

/** @param {Settings} settings */
const recipeOf = ({ colors, difficulty, classic }) => ({ colors, difficulty, classic });

/**
 * @param {number} number
 * @returns {Deal}
 */
export const journeyDeal = (number) => ({
  options: { journey: number },
  seed: "journey",
  resume: true,
});

/** @returns {Settings} What the player last picked for free play. */
export function freeOptions() {
  return {
    colors: preference("sort.colors", 6),
    difficulty: preference("sort.difficulty", "normal"),
    classic: preference("sort.classic", false),
  };
}

/**
 * Another level of the kind in play. New never asks first, since the old level stays saved.
 * @param {Snapshot} game
 * @returns {Deal}
 */
export function newDeal({ settings, practice }) {
  return { options: settings.custom || practice ? freeOptions() : recipeOf(settings) };
}

/**
 * @param {Snapshot} game
 * @returns {Deal} What follows a win.
 */
export function nextDeal(game) {
  const number = Number(game.settings.journey);
  return number ? journeyDeal(number + 1) : newDeal(game);
}

/**
 * Note what is being played, so that the next visit begins with the same kind.
 * @param {Snapshot} game
 */
export function preferKindOf({ settings, daily, practice }) {
  if (daily || practice || settings.custom) return;
  /** @type {Settings} */
  const before = { free: preference("sort.free", false), ...freeOptions() };
  const kind = settings.journey ? { free: false } : { free: true, ...recipeOf(settings) };
  for (const [name, value] of Object.entries(kind)) {
    if (value !== before[name]) prefer(`sort.${name}`, value);
  }
}

/**
 * The best stars won on each level of the journey, and the level after the furthest.
 * @param {SortSession} session
 */
export async function journeyStars(session) {
  const wins = await session.results({ result: "won", ranked_by: ["journey"], limit: 500 });
  /** @type {Map<number, number>} */
  const best = new Map();
  for (const { measures, hints } of wins.filter((win) => win.measures.journey)) {
    const stars = hints > 0 ? 1 : measures.stars;
    best.set(measures.journey, Math.max(best.get(measures.journey) ?? 0, stars));
  }
  return { best, next: Math.max(0, ...best.keys()) + 1 };
}

/**
 * @param {SortSession} session
 * @returns {Promise<Deal>} For a visit with no level open.
 */
export async function firstDeal(session) {
  if (preference("sort.free", false)) return { options: freeOptions() };
  return journeyDeal((await journeyStars(session)).next);
}

/** @param {{settings: Settings, daily: string | null}} game */
export function nameOf({ settings, daily }) {
  if (daily) return `${t("daily")} · ${formatDay(daily, { month: "short", day: "numeric" })}`;
  if (settings.custom) return t("category.mix.custom");
  const recipe = formatCategory(settings, ["colors", "difficulty", "mix"]);
  return settings.journey
    ? `${t("journey.level", { number: Number(settings.journey) })} · ${recipe}`
    : recipe;
}

/** @param {Snapshot} game */
export function linkOf({ settings, seed, daily }) {
  const { colors, difficulty, classic, journey, custom, level } = settings;
  if (daily || custom) return linkTo("sort", { seed, daily, options: { custom: level } });
  const id = journey
    ? `journey-${journey}`
    : `${classic ? "classic-" : ""}${colors}-${difficulty}-${seed}`;
  return sharedUrl(`sort/${encodeURIComponent(id)}`);
}

/**
 * A level's ID as the query that the shell follows, or null if it is no ID.
 * @param {string} id As it stands in an address.
 */
export function queryOfId(id) {
  const [, journey] = JOURNEY_ID.exec(id) ?? [];
  if (journey) return `journey=${journey}&seed=journey`;
  const [, classic, colors, difficulty, seed] = LEVEL_ID.exec(id) ?? [];
  return seed
    ? `colors=${colors}&difficulty=${difficulty}&classic=${!!classic}&seed=${seed}`
    : null;
}
