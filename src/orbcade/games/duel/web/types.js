// The shapes that Python sends: see views.py, side.py and steering.py.

/** @import { Field, Landing, Pose, Step } from "games/chains/types.js" */

/** @typedef {"left" | "right" | "ccw" | "cw" | "soft" | "release" | "drop" | "advance"} Action */

/**
 * @typedef {Pose & {at: number, row_ms: number, soft_ms: number, rest_left_ms: number,
 *   fallen_ms: number, lifts: number, wedged: boolean, soft: boolean, locked: boolean}} Falling
 */

/**
 * @typedef {object} Side
 * @property {Field} field
 * @property {number} clock
 * @property {number} number
 * @property {number} inputs
 * @property {string | null} colors
 * @property {Falling | null} pair
 * @property {string[]} next
 * @property {number} waiting
 * @property {{steps: number, garbage: number} | null} firing
 * @property {boolean} out
 * @property {number} score
 * @property {number} best_chain
 */

/** @typedef {{at: number, winner: number | null, forfeit: boolean}} Verdict */

/**
 * @typedef {object} DuelView
 * @property {number} round
 * @property {number} round_at
 * @property {number} level
 * @property {number | null} lives
 * @property {[number, number]} wins
 * @property {number} handicap
 * @property {Verdict | null} verdict
 * @property {number[]} ready
 * @property {Side[]} sides
 */

/** @typedef {Landing & {type: "lock", seat: number, number: number, steps: Step[]}} LockEvent */
/**
 * @typedef {{type: "settle", seat: number, at: number, steps: number, cancelled: number,
 *   sent: number, dropped: number, points: number, field: Field}} SettleEvent
 */
/**
 * @typedef {LockEvent | SettleEvent | (Verdict & {type: "verdict"}) | {type: "round", at: number}
 *   | {type: "ready" | "stop", seat: number}} DuelEvent
 */

/**
 * @typedef {{mode: string, difficulty: string, challenger: number, first_to: number,
 *   handicap: boolean, hard_drop: boolean, preview: number, first_row_ms: number,
 *   fastest_row_ms: number, step_ms: number, garbage_ms: number, countdown_ms: number}} DuelSettings
 */

/** @typedef {import("shell/game-session.js").GameSession<DuelView, DuelEvent>} DuelSession */
/** @typedef {import("shell/game-session.js").Snapshot<DuelView> & {names?: string[] | null}} DuelSnapshot */

/** @param {{settings: import("shell/boot.js").Settings}} game */
export function settingsOf({ settings }) {
  return /** @type {DuelSettings} */ (settings);
}
