// The ways to get a level, and the name and the link of the one in play.

import { sharedUrl } from "shell/address.js";
import { manifestOf } from "shell/boot.js";
import { dailyTitle } from "shell/daily.js";
import { formatCategory } from "shell/format.js";
import { joinParts } from "shell/game-info.js";
import { linkTo } from "shell/links.js";
import { prefer, preference } from "shell/preferences.js";
import { request } from "shell/requests.js";
import { t } from "shell/text.js";

/**
 * @import { Settings } from "shell/boot.js"
 * @import { Deal } from "shell/links.js"
 * @import { GameInfo } from "shell/protocol.js"
 * @import { Snapshot, SortSession } from "./level.js"
 * @import { JourneyProgress } from "./protocol.js"
 */

/** The words that an ID may begin with, in their order, and the option that each stands for. */
const ID_WORDS = /** @type {const} */ ([
  ["classic", "classic", true],
  ["tall5", "capacity", 5],
  ["tall6", "capacity", 6],
  ["onespare", "spares", 1],
  ["pour", "pour", true],
  ["hidden", "hidden", true],
]);
const LEVEL_ID = new RegExp(
  `^(${ID_WORDS.map(([word]) => `(?:${word}-)?`).join("")})(\\d+)-([a-z]+)-(.+)$`,
);
const JOURNEY_ID = /^journey-([1-9]\d*)$/;
const TRAIL_ID = /^trail-([1-9]\d*)(?:-([1-9]\d*))?$/;

/** Settings leave out a twist that is off. */
export const NO_TWISTS = { capacity: 4, spares: 2, pour: false, hidden: false };
const USUAL_FREE_PLAY = { colors: 6, difficulty: "normal", ...NO_TWISTS, classic: false };

/**
 * @param {(name: string, usual: Settings[string]) => Settings[string]} pick
 * @returns {Settings}
 */
const recipeFrom = (pick) =>
  Object.fromEntries(
    Object.entries(USUAL_FREE_PLAY).map(([name, usual]) => [name, pick(name, usual)]),
  );

/** @param {Settings} settings */
const recipeOf = (settings) => recipeFrom((name, usual) => settings[name] ?? usual);

/** What the player last picked for free play. */
export const freeOptions = () => recipeFrom((name, usual) => preference(`sort.${name}`, usual));

/**
 * Whether it is a level of the journey, or of the first journey, which links still open.
 * @param {Settings} settings
 */
export const isOnJourney = ({ trail, journey }) => Boolean(trail || journey);

/**
 * Whether it is the hardest level of a wave of the journey.
 * @param {Settings} settings
 */
export const isPeak = ({ trail, difficulty }) => Boolean(trail) && difficulty === "expert";

/**
 * @param {number} number
 * @param {number} [redeal]
 * @returns {Deal}
 */
export const trailDeal = (number, redeal = 0) => ({
  options: { trail: number, redeal },
  seed: "trail",
  resume: true,
});

/**
 * A level of the journey as the player left it, which may be one that New dealt in its place.
 * @param {SortSession} session
 * @param {number} number
 */
export async function resumingTrailDeal(session, number) {
  const game = session.state;
  if (game.settings.trail === number && !game.outcome) return repeatDeal(game);
  const [latest] = await session.results({ result: "open", where: { trail: number } });
  return latest ? repeatDeal(latest) : trailDeal(number);
}

export function journeyProgress() {
  return /** @type {Promise<JourneyProgress>} */ (request("progress", { game: "sort" }));
}

/**
 * Another level of the kind in play: on the journey, one that stands in for the same number. New
 * never asks first, since the old level stays saved.
 * @param {Snapshot} game
 * @returns {Promise<Deal>}
 */
export async function newDeal({ settings, practice }) {
  if (settings.trail) return trailDeal(settings.trail, (settings.redeal ?? 0) + 1);
  if (settings.journey) return trailDeal((await journeyProgress()).next);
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
 * @param {Snapshot} game
 * @returns {Promise<Deal>}
 */
export async function nextDeal(game) {
  const number = game.settings.trail;
  if (!number) return newDeal(game);
  const { open, next } = await journeyProgress();
  return trailDeal(number < open ? number + 1 : next);
}

/**
 * Have the server begin on the level that is likely to follow.
 * @param {SortSession} session
 * @param {Snapshot} game
 */
export async function prepareNext(session, game) {
  const { trail } = game.settings;
  const { options, seed } = trail ? trailDeal(trail + 1) : await newDeal(game);
  session.prepare({ options, seed });
}

/**
 * Note what is being played, so that the next visit begins with the same kind.
 * @param {Snapshot} game
 */
export function preferKindOf({ settings, daily, practice }) {
  if (daily || practice || settings.custom) return;
  /** @type {Settings} */
  const before = { free: preference("sort.free", false), ...freeOptions() };
  const kind = isOnJourney(settings) ? { free: false } : { free: true, ...recipeOf(settings) };
  for (const [name, value] of Object.entries(kind)) {
    if (value !== before[name]) prefer(`sort.${name}`, value);
  }
}

/**
 * The free-play level that was last left unfinished, if any.
 * @param {SortSession} session
 */
export async function unfinishedFreeLevel(session) {
  const open = await session.results({ result: "open", where: { journey: 0, custom: "" } });
  const current = session.isOpen ? session.state.id : null;
  return open.find(({ id, daily, settings }) => !daily && !settings.trail && id !== current);
}

/**
 * @param {SortSession} session
 * @returns {Promise<Deal>} For a visit with no level open.
 */
export async function firstDeal(session) {
  if (!preference("sort.free", false)) return trailDeal((await journeyProgress()).next);
  const unfinished = await unfinishedFreeLevel(session);
  return unfinished ? repeatDeal(unfinished) : { options: freeOptions() };
}

/** @param {{settings: Settings, daily: string | null, counted: boolean}} game */
export function nameOf({ settings, daily, counted }) {
  if (daily) return dailyTitle(daily, counted);
  if (settings.custom) return formatCategory(settings, ["mix", "pour"]);
  const level = t("journey.level", { number: Number(settings.trail || settings.journey) });
  if (settings.trail) {
    const peak = isPeak(settings) && t("journey.peak");
    return joinParts([level, peak, formatCategory(settings, ["place"])]);
  }
  const [, ...recipe] = manifestOf("sort").grouped_by;
  const kind = formatCategory(settings, [...recipe, "mix"]);
  return settings.journey ? joinParts([level, t("journey.first"), kind]) : kind;
}

/** @param {Snapshot} game */
function idOf({ settings, seed }) {
  const { colors, difficulty, journey, trail, redeal } = settings;
  if (trail) return redeal ? `trail-${trail}-${redeal}` : `trail-${trail}`;
  if (journey) return `journey-${journey}`;
  const twists = ID_WORDS.filter(([, name, value]) => settings[name] === value);
  return [...twists.map(([word]) => word), colors, difficulty, seed].join("-");
}

/** @param {Snapshot} game */
export function linkOf(game) {
  const { settings, seed, daily } = game;
  if (!daily && !settings.custom) return sharedUrl(`sort/${encodeURIComponent(idOf(game))}`);
  const options = { custom: settings.level, ...(settings.pour && { pour: true }) };
  return linkTo("sort", { seed, daily, options });
}

/**
 * A level's ID as the query that the shell follows, or null if it is no ID.
 * @param {string} id As it stands in an address.
 */
export function queryOfId(id) {
  const [, trail, redeal = 0] = TRAIL_ID.exec(id) ?? [];
  if (trail) return `trail=${trail}&redeal=${redeal}&seed=trail`;
  const [, journey] = JOURNEY_ID.exec(id) ?? [];
  if (journey) return `journey=${journey}&seed=journey`;
  const [, words, colors, difficulty, seed] = LEVEL_ID.exec(id) ?? [];
  if (!seed) return null;
  const twists = ID_WORDS.filter(([word]) => words.includes(word));
  const options = twists.map(([, name, value]) => `${name}=${value}&`).join("");
  return `${options}colors=${colors}&difficulty=${difficulty}&seed=${seed}`;
}
