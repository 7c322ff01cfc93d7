// A position in the simulator. It never changes, so undo is a list of them.

import { GARBAGE } from "games/chains/field/balls.js";
import { spellPlacement } from "../wording.js";

/**
 * @import { Field } from "games/chains/types.js"
 * @import { RuleSetView } from "games/chains/protocol.js"
 * @import { GoalView, JudgedTurn } from "../protocol.js"
 *
 * @typedef {object} Position
 * @property {RuleSetView} rules
 * @property {Field} start
 * @property {string[]} pairs
 * @property {GoalView | null} goal
 * @property {string} seed Where the pairs come from, unless they were typed.
 * @property {number} skip How many of the seed's pairs came before these.
 * @property {string} palette The colors of the seed's pairs, where the rules deal from a deck.
 * @property {JudgedTurn[]} turns
 * @property {number} at How many of the turns have been played.
 */

const LINK_VERSION = "1";
const SEEDED_PAIRS_OFFERED = 5;

/** @param {Position} position */
export function fieldOf({ start, turns, at }) {
  return turns[at - 1]?.after ?? start;
}

/** The same pairs to come, on another field. @param {Position} position @param {Field} start */
export function restarted(position, start) {
  const { pairs, skip, at } = position;
  return { ...position, start, pairs: pairs.slice(at), skip: skip + at, turns: [], at: 0 };
}

/** The pairs to come, or of a seed's endless ones the first few. @param {Position} position */
export function pairsToOffer({ pairs, seed, at }) {
  return pairs.slice(at, seed ? at + SEEDED_PAIRS_OFFERED : undefined);
}

/** Every ball that the turns so far have popped. @param {Position} position */
export function poppedIn({ turns, at }) {
  const steps = turns.slice(0, at).flatMap((turn) => turn.steps);
  const popped = steps.flatMap(({ groups, cleared }) => [
    ...groups.map(({ color, cells }) => color.repeat(cells.length)),
    GARBAGE.repeat(cleared.length),
  ]);
  return popped.join("");
}

/** A line after each number of its turns, from `first` on. @param {Position} position @param {number} first */
export function momentsOf(position, first) {
  const length = position.turns.length + 1 - first;
  return Array.from({ length }, (_, index) => ({ ...position, at: first + index }));
}

/** In the game's notation. @param {Field} field */
export function spellField(field) {
  const height = Math.max(...field.map((balls) => balls.length));
  const rows = Array.from({ length: height }, (_, row) =>
    field.map((balls) => balls[height - 1 - row] ?? ".").join(""),
  );
  return rows.join("/") || "-";
}

/** @param {Record<string, string | number | boolean | undefined>} values Empty ones are left out. */
export function addressWith(values) {
  const given = Object.entries(values).filter(([, value]) => value !== "" && value !== false);
  const query = new URLSearchParams({ v: LINK_VERSION });
  for (const [name, value] of given) if (value !== undefined) query.set(name, String(value));
  // These are safe in a query, and a link that keeps them can be read by eye.
  return `lab/sim?${String(query).replace(/%(2F|2C|3A)/g, decodeURIComponent)}`;
}

/** @param {Partial<Position> & {start: Field}} position */
export function simulatorAddress(position) {
  const { rules, start, pairs = [], goal, seed, skip = 0, palette, turns = [], at = 0 } = position;
  // A placement's short form is its column and its partner's initial.
  const moves = turns.map(({ placement }) => spellPlacement(placement).replace(/ (.).*/, "$1"));
  return addressWith({
    rules: rules?.name !== "standard" && rules?.name,
    field: spellField(start),
    ...(seed ? { seed, skip: skip > 0 && skip, colors: palette } : { pairs: pairs.join() }),
    goal: goal?.text,
    moves: moves.join(),
    at: at < turns.length && at,
  });
}

/**
 * An address as Python reads it, and as preferences hold it.
 * @param {string} address
 */
export function asLink(address) {
  return `/${address}`;
}

export function freshSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000);
}
