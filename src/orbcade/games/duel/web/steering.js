// The falling pair, line for line as in steering.py. A test holds the two equal.

import { HEIGHT, PARTNER_OFFSETS, WIDTH } from "games/chains/geometry.js";

/** @import { FallingView } from "./protocol.js" */
/** @typedef {"left" | "right" | "ccw" | "cw" | "soft" | "release" | "drop" | "advance"} Action */
/** @typedef {readonly number[]} Heights */

const DOWN = 2;
const MAX_LIFTS = 2;

/** @param {FallingView} pair @param {Heights} heights */
export function rowsToFall(pair, heights) {
  const [across, up] = PARTNER_OFFSETS[pair.turn];
  return Math.min(pair.row - heights[pair.column], pair.row + up - heights[pair.column + across]);
}

/**
 * Let gravity act until `to`, or until the pair locks.
 * @param {FallingView} pair @param {Heights} heights @param {number} to
 * @returns {FallingView}
 */
export function advance(pair, heights, to) {
  if (pair.locked || to < pair.at) return pair;
  const rows = rowsToFall(pair, heights);
  const interval = pair.soft ? Math.min(pair.soft_ms, pair.row_ms) : pair.row_ms;
  const fallen = Math.min(pair.fallen_ms, interval);
  const landing = pair.at + Math.max(rows * interval - fallen, 0);
  if (to < landing) {
    const elapsed = fallen + to - pair.at;
    const row = pair.row - Math.floor(elapsed / interval);
    return { ...pair, at: to, row, fallen_ms: elapsed % interval };
  }
  const mayRest = pair.soft ? 0 : pair.rest_left_ms;
  const rested = Math.min(to - landing, mayRest);
  return {
    ...pair,
    at: landing + rested,
    row: pair.row - rows,
    fallen_ms: rows ? 0 : pair.fallen_ms,
    rest_left_ms: pair.rest_left_ms - rested,
    locked: rested === mayRest,
  };
}

/**
 * Advance to `at`, then act. An action that is blocked, or comes after the lock, is lost.
 * @param {FallingView} pair @param {Heights} heights @param {Action} action @param {number} at
 */
export function steer(pair, heights, action, at) {
  const fallen = advance(pair, heights, at);
  if (fallen.locked || action === "advance") return fallen;
  return advance(acted(fallen, heights, action), heights, fallen.at);
}

/** @param {FallingView} pair @param {Heights} heights @param {Action} action @returns {FallingView} */
function acted(pair, heights, action) {
  switch (action) {
    case "left":
    case "right": {
      const moved = { ...pair, column: pair.column + (action === "right" ? 1 : -1), wedged: false };
      return fits(moved, heights) ? moved : pair;
    }
    case "ccw":
    case "cw":
      return turnedTo(pair, heights, (pair.turn + (action === "cw" ? 1 : 3)) % 4);
    case "drop":
      return { ...pair, row: pair.row - rowsToFall(pair, heights), locked: true };
    default:
      return { ...pair, soft: action === "soft" };
  }
}

/** @param {FallingView} pair @param {Heights} heights @param {number} turn @returns {FallingView} */
function turnedTo(pair, heights, turn) {
  const turned = { ...pair, turn, wedged: false };
  if (fits(turned, heights)) return turned;
  // The pivot never rests above the hidden row.
  const hasHeadroom = heights[pair.column] < HEIGHT;
  if (turn === DOWN) {
    const canLift = hasHeadroom && pair.lifts < MAX_LIFTS;
    return canLift ? { ...turned, row: pair.row + 1, lifts: pair.lifts + 1 } : pair;
  }
  const pushed = { ...turned, column: pair.column - PARTNER_OFFSETS[turn][0] };
  if (fits(pushed, heights)) return pushed;
  if (!(pair.wedged && hasHeadroom)) return { ...pair, wedged: true };
  // The two balls trade cells, so a flip always fits.
  return { ...turned, row: pair.row + PARTNER_OFFSETS[pair.turn][1], turn: (pair.turn + 2) % 4 };
}

/** @param {FallingView} pair @param {Heights} heights */
function fits(pair, heights) {
  const [across, up] = PARTNER_OFFSETS[pair.turn];
  // A full column is a wall at any height.
  const top = HEIGHT + pair.hidden_rows - 1;
  return (
    isFree(heights, pair.column, Math.min(pair.row, top)) &&
    isFree(heights, pair.column + across, Math.min(pair.row + up, top))
  );
}

/** @param {Heights} heights @param {number} column @param {number} row */
function isFree(heights, column, row) {
  return column >= 0 && column < WIDTH && heights[column] <= row;
}
