// A game as an address: sort?v=1&seed=12&colors=6, battle?daily=today, lab?rated=true or duel?game=ID.

import { sharedUrl } from "./address.js";
import { Problem } from "./problem.js";

/**
 * @import { Settings } from "./boot.js"
 * @import { Manifest } from "./protocol.js"
 * @typedef {{options?: Settings, seed?: string, daily?: string, resume?: boolean, rated?: boolean}} Deal
 */

const LINK_VERSION = 1;

/**
 * Every option is spelled out, so that the link outlives a change of defaults.
 * @param {string} game
 * @param {{seed: string, options: Settings, daily?: string | null}} dealt
 */
export function gameAddress(game, { seed, options, daily }) {
  return optionsAddress(game, daily ? { daily } : { seed, ...options });
}

/**
 * Without a seed among them, it deals a new game.
 * @param {string} game
 * @param {Settings} options
 */
export function optionsAddress(game, options) {
  const fields = Object.entries({ v: LINK_VERSION, ...options });
  return `${game}?${new URLSearchParams(fields.map(([name, value]) => [name, String(value)]))}`;
}

/** @type {typeof gameAddress} The same as a URL, for other people. */
export function linkTo(game, dealt) {
  return sharedUrl(gameAddress(game, dealt));
}

/** @param {URLSearchParams} query */
export function checkLinkVersion(query) {
  if (Number(query.get("v") ?? LINK_VERSION) > LINK_VERSION) {
    throw new Problem({ code: "link_too_new" });
  }
}

/**
 * The game that a link asks for, if any. A value that does not fit is passed on as text, for the
 * server to refuse by name.
 * @param {Manifest} manifest
 * @param {URLSearchParams} query
 * @returns {Deal | null}
 */
export function dealInLink(manifest, query) {
  checkLinkVersion(query);
  /** @type {Settings} */
  const options = {};
  for (const { name, default: usual } of manifest.options) {
    const text = query.get(name);
    if (text === null) continue;
    if (typeof usual === "number" && /^-?\d{1,12}$/.test(text)) options[name] = Number(text);
    else if (typeof usual === "boolean" && /^(true|false)$/.test(text)) {
      options[name] = text === "true";
    } else options[name] = text;
  }
  const [seed, daily] = [query.get("seed"), query.get("daily")];
  if (daily !== null) return { options, daily: daily || "today" };
  if (seed !== null) return { options, seed, resume: true };
  if (query.get("rated") === "true") return { options, rated: true };
  return Object.keys(options).length > 0 ? { options } : null;
}
