// The way to a game's review, and its sections, for games whose manifest says `has_review`.

import { manifestOf } from "./boot.js";
import { request } from "./requests.js";
import { t } from "./text.js";

/**
 * @import { Action } from "./controls.js"
 * @import { ReviewedSection } from "./protocol.js"
 */

const SECTIONS_KEPT = 60;

/** @type {Map<string, ReviewedSection>} Each took a search, and several screens show the same. */
const kept = new Map();

/**
 * @param {string} game
 * @param {string} id
 * @param {number} [section] By default the last.
 * @param {string[]} [rounds] Where each round of a match is a game of its own, all their IDs.
 */
export function reviewAddress(game, id, section, rounds = []) {
  const query = new URLSearchParams({ id });
  if (section !== undefined) query.set("section", String(section + 1));
  if (rounds.length > 1) query.set("rounds", rounds.join(","));
  return `${game}/review?${query}`;
}

/**
 * @param {string} game
 * @param {string} id
 * @param {string[]} [rounds] As `reviewAddress` takes them.
 * @returns {Action[]} Its Review button, if the game has one.
 */
export function reviewActions(game, id, rounds) {
  if (!manifestOf(game).has_review) return [];
  return [{ label: t("review"), icon: "search", to: reviewAddress(game, id, undefined, rounds) }];
}

/**
 * @param {string} id
 * @param {number} [section] By default the last.
 */
export async function reviewedSection(id, section) {
  const reply = kept.get(`${id} ${section}`) ?? (await request("review", { id, section }));
  if (reply.summary.result) {
    kept.set(`${id} ${reply.section}`, reply);
    if (reply.section === reply.sections - 1) kept.set(`${id} ${undefined}`, reply);
  }
  for (const oldest of [...kept.keys()].slice(0, -SECTIONS_KEPT)) kept.delete(oldest);
  return reply;
}

/**
 * Each section of a game, from the last to the first.
 * @param {string} id
 */
export async function* sectionsFromLast(id) {
  const last = await reviewedSection(id);
  yield last;
  for (let section = last.section - 1; section >= 0; section--) {
    yield await reviewedSection(id, section);
  }
}
