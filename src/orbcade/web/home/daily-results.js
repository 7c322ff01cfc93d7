// A day's dailies in words: for a tile, for the calendar, and as one result to share.

import { sharedUrl } from "../address.js";
import { formatDay, formatMeasure } from "../format.js";
import { describeResult, joinParts } from "../game-info.js";
import { t } from "../text.js";

/**
 * @import { GameKit } from "../game-kits.js"
 * @import { GameInfo } from "../protocol.js"
 * @typedef {Record<string, GameInfo | null | undefined>} Attempts One day's, by game.
 */

/** @param {GameKit} kit */
export function dailyName({ words }) {
  return words.say(words.has("daily.name") ? "daily.name" : "name");
}

/**
 * @param {GameInfo | null | undefined} attempt
 * @returns {"new" | "begun" | "won" | "lost"}
 */
export function standingOf(attempt) {
  if (!attempt || !(attempt.result || attempt.turn > 0)) return "new";
  if (!attempt.result) return "begun";
  return attempt.result === "lost" || attempt.measures.given_up ? "lost" : "won";
}

/**
 * @param {GameKit} kit
 * @param {GameInfo | null | undefined} attempt
 */
export function describeAttempt({ manifest, words }, attempt) {
  const standing = standingOf(attempt);
  if (!attempt?.result) return t(`home.daily.${standing}`);
  const figures = (standing === "won" ? (manifest.daily?.ranked_by ?? []) : [])
    .filter((name) => name in attempt.measures)
    .map((name) => {
      const [count, key] = [attempt.measures[name], `daily.result.${name}`];
      if (words.has(key)) return words.say(key, { count });
      const value = formatMeasure(name, count);
      return name.endsWith("_ms") ? value : `${words.say(`measure.${name}`)}: ${value}`;
    });
  return joinParts([
    joinParts(figures) || describeResult(attempt),
    !attempt.counted && t("calendar.uncounted"),
  ]);
}

/** @param {Attempts} attempts */
export function hasResult(attempts) {
  return Object.values(attempts).some((attempt) => attempt?.result);
}

/**
 * It names no move, so it spoils nothing.
 * @param {GameKit[]} kits Those with a daily.
 * @param {string} day
 * @param {Attempts} attempts
 * @param {number} streak
 */
export function resultToShare(kits, day, attempts, streak) {
  const marks = { won: "✓", lost: "✗", begun: "…", new: "-" };
  const lines = kits.map((kit) => {
    const attempt = attempts[kit.manifest.name];
    return `${marks[standingOf(attempt)]} ${dailyName(kit)}: ${describeAttempt(kit, attempt)}`;
  });
  const heading = ["Orbcade", formatDay(day), streak > 1 && t("streak", { count: streak })];
  return [joinParts(heading), ...lines, sharedUrl("")].join("\n");
}
