// A level as it stands in the editor, where its balls need not add up yet.

import { t } from "shell/text.js";
import { describeBall, formatLevel, HIDDEN, LETTERS, splitLevel } from "../level.js";

/**
 * @typedef {object} Draft
 * @property {string[]} tubes
 * @property {number} capacity
 * @property {Record<string, string>} names By letter, the player's own names for colors.
 * @property {import("../balls.js").Tints} [tints]
 * @property {boolean} [pour]
 */

const LINK_VERSION = "1";

/** @param {Draft} draft */
export function solverAddress({ tubes, capacity, pour }) {
  const level = formatLevel(tubes).replaceAll(HIDDEN, encodeURIComponent(HIDDEN));
  const rule = pour ? "&pour=true" : "";
  return `sort/solver?v=${LINK_VERSION}&level=${level}&capacity=${capacity}${rule}`;
}

/**
 * Null unless the address is as `solverAddress` writes one.
 * @param {URLSearchParams} query
 * @returns {Draft | null}
 */
export function draftInLink(query) {
  const level = query.get("level") ?? "";
  if (!/^([A-P?]+|-)(\/([A-P?]+|-)){1,19}$/.test(level) || !query.has("capacity")) return null;
  const tubes = splitLevel(level);
  const capacity = Math.max(Number(query.get("capacity")) || 0, tallest(tubes));
  const pour = query.get("pour") === "true";
  return /^[2-8]$/.test(`${capacity}`) ? { tubes, capacity, names: {}, pour } : null;
}

/**
 * @param {import("../protocol.js").PastedLevel} read
 * @param {boolean | undefined} pour The rule, unless the source tells it.
 * @returns {Draft}
 */
export function draftOf({ level, capacity, names, tints, pour: told }, pour) {
  const renamed = Object.entries(names).filter(([letter, name]) => letter !== name.toUpperCase());
  const tubes = splitLevel(level);
  return { tubes, capacity, names: Object.fromEntries(renamed), tints, pour: told ?? pour };
}

/** @param {Draft} draft */
export const hasRoom = ({ tubes, capacity }) => tubes.some((tube) => tube.length < capacity);

/**
 * A level's start, with the hidden balls that a later position shows. None moves before it shows.
 * @param {string[]} start
 * @param {string[]} position
 */
export function withSeen(start, position) {
  return start.map((tube, index) =>
    tube.replaceAll(HIDDEN, (_, height) => position[index][height]),
  );
}

/** @param {string[]} tubes */
export function tallest(tubes) {
  return Math.max(...tubes.map((tube) => tube.length));
}

/**
 * In our notation, or one tube a line if the player has named colors.
 * @param {Draft} draft
 * @param {boolean} topFirst
 */
export function draftAsText({ tubes, names }, topFirst) {
  if (!tubes.join("")) return "";
  const rows = tubes.map((tube) => (topFirst ? [...tube].reverse() : [...tube]));
  if (Object.keys(names).length === 0) return formatLevel(rows.map((row) => row.join("")));
  return rows.map((row) => row.map((ball) => names[ball] ?? ball).join(", ") || "-").join("\n");
}

/**
 * A color from a picture has no name, and its orb's may be far off.
 * @param {Draft} draft
 * @param {string} letter
 */
export const isNameless = ({ names, tints = {} }, letter) => letter in tints && !(letter in names);

/**
 * Why it is no level yet, in words, or null if it is one.
 * @param {Draft} draft
 */
export function faultOf(draft) {
  const { tubes, capacity, names } = draft;
  const balls = tubes.join("");
  if (!balls.replaceAll(HIDDEN, "")) return t("solver.blank");
  const miscounted = [...LETTERS]
    .map((letter) => ({ letter, count: balls.split(letter).length - 1 }))
    .filter(({ count }) => count % capacity > 0)
    .sort((one, other) => other.count - one.count);
  // Hidden balls may make up any count, and the solver says so if they cannot.
  if (miscounted.length > 0 && !balls.includes(HIDDEN)) {
    if (miscounted.some(({ letter }) => isNameless(draft, letter)))
      return t("solver.miscount.keys", { capacity });
    const counts = miscounted.map(
      ({ letter, count }) => `${names[letter] ?? describeBall(letter)}: ${count}`,
    );
    return t("solver.miscount", { capacity, counts: counts.join(", ") });
  }
  const overfull = tubes.findIndex((tube) => tube.length > capacity);
  return overfull < 0 ? null : t("solver.overfull", { tube: overfull + 1, capacity });
}
