// All that the editor holds, which is what one undo brings back.

import { draftAsText, draftInLink } from "./draft.js";

/**
 * @import { Draft } from "./draft.js"
 *
 * @typedef {object} Contents
 * @property {Draft} draft
 * @property {import("./paste.js").LevelText} text
 * @property {import("./screenshot.js").Sighting} [sighting] If the level was read from a picture.
 * @property {boolean} [grows] Whether the number of tubes follows the balls that are painted.
 */

const FIRST_TUBES = 6;
export const USUAL_SPARES = 2;

/**
 * @param {number} capacity
 * @param {boolean} [pour]
 * @returns {Contents}
 */
export function blank(capacity, pour) {
  const draft = { tubes: Array(FIRST_TUBES).fill(""), capacity, names: {}, pour };
  return { ...mirrored(draft, false), grows: true };
}

/**
 * @param {URLSearchParams} query
 * @param {number} usualCapacity
 * @returns {Contents}
 */
export function contentsInLink(query, usualCapacity) {
  const draft = draftInLink(query);
  if (draft) return { ...mirrored(draft, false), grows: isUntouched(draft) };
  const text = query.get("level") ?? "";
  const unread = /** @type {const} */ ({ text, topFirst: false, state: "unread" });
  return { ...blank(usualCapacity, query.get("pour") === "true"), text: unread };
}

/** @param {Draft} draft */
const isUntouched = ({ tubes }) => tubes.length === FIRST_TUBES && !tubes.join("");

/**
 * @param {Draft} draft
 * @param {boolean} topFirst
 * @returns {Contents}
 */
export function mirrored(draft, topFirst) {
  return { draft, text: { text: draftAsText(draft, topFirst), topFirst, state: "mirrored" } };
}

/**
 * Text that is not on the board is left as it is, and any other follows the board.
 * @param {Contents} contents
 * @param {Draft} draft
 * @returns {Contents}
 */
export function painted(contents, draft) {
  const { text } = contents;
  const isKept = (text.state === "unread" || text.state === "kept") && text.text.trim();
  return isKept
    ? { ...contents, draft, text: { ...text, state: "kept" } }
    : { ...contents, ...mirrored(draft, text.topFirst) };
}

/**
 * With as many tubes as the balls fill, and the usual spare ones.
 * @param {string[]} tubes
 * @param {number} capacity
 * @param {number} most
 */
export function withSpares(tubes, capacity, most) {
  const needed = Math.min(Math.ceil(tubes.join("").length / capacity) + USUAL_SPARES, most);
  const length = Math.max(needed, FIRST_TUBES, tubes.findLastIndex(Boolean) + 1);
  return Array.from({ length }, (_, index) => tubes[index] ?? "");
}
