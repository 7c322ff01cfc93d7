// The ways to get a level, and the name and the link of the one in play.

import { sharedUrl } from "shell/address.js";
import { formatCategory, formatDay } from "shell/format.js";
import { linkTo } from "shell/links.js";
import { prefer, preference } from "shell/preferences.js";
import { t } from "shell/text.js";

/**
 * @import { Settings } from "shell/boot.js"
 * @import { Deal } from "shell/links.js"
 * @import { GameInfo } from "shell/protocol.js"
 * @import { Snapshot, SortSession } from "./level.js"
 */

const LEVEL_ID = /^(classic-)?(\d+)-([a-z]+)-(.+)$/;
const JOURNEY_ID = /^journey-([1-9]\d*)$/;
const WINS_ASKED = 500;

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
 * The same level afresh, unless a try at it is under way.
 * @param {Pick<GameInfo, "options" | "seed" | "daily">} game
 * @returns {Deal}
 */
export function repeatDeal({ options, seed, daily }) {
  return daily ? { daily } : { options, seed, resume: true };
}

/**
 * What follows a win. After a level from further on, as by a link, it is the player's own next.
 * @param {SortSession} session
 * @param {Snapshot} game
 * @returns {Promise<Deal>}
 */
export async function nextDeal(session, game) {
  const number = game.settings.journey;
  if (!number) return newDeal(game);
  return journeyDeal(Math.min(number + 1, (await journeyStars(session)).next));
}

/**
 * Have the server begin on the levels that are likely to follow.
 * @param {SortSession} session
 * @param {Snapshot} game
 */
export function prepareNext(session, game) {
  const { journey } = game.settings;
  const deals = journey ? [journeyDeal(journey + 1), newDeal(game)] : [newDeal(game)];
  for (const { options, seed } of deals) session.prepare({ options, seed });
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
 * The best stars won on each level of the journey, and the first level that has not been won.
 * @param {SortSession} session
 */
export async function journeyStars(session) {
  const wins = await session.results({ result: "won", ranked_by: ["journey"], limit: WINS_ASKED });
  /** @type {Map<number, number>} */
  const best = new Map();
  for (const { measures } of wins.filter((win) => win.measures.journey)) {
    best.set(measures.journey, Math.max(best.get(measures.journey) ?? 0, measures.stars));
  }
  // The furthest wins come first, so a full list has left out only levels behind its last.
  let next = wins[WINS_ASKED - 1]?.measures.journey ?? 1;
  while (best.has(next)) next++;
  return { best, next };
}

/**
 * The free-play level that was last left unfinished, if any.
 * @param {SortSession} session
 */
export async function unfinishedFreeLevel(session) {
  const open = await session.results({ result: "open", where: { journey: 0, custom: "" } });
  const current = session.isOpen ? session.state.id : null;
  return open.find(({ id, daily }) => !daily && id !== current);
}

/**
 * @param {SortSession} session
 * @returns {Promise<Deal>} For a visit with no level open.
 */
export async function firstDeal(session) {
  if (!preference("sort.free", false)) return journeyDeal((await journeyStars(session)).next);
  const unfinished = await unfinishedFreeLevel(session);
  return unfinished ? repeatDeal(unfinished) : { options: freeOptions() };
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
