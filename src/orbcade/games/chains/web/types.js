// The shapes that Python sends for a field, a pair and a chain.

/** @typedef {readonly string[]} Field Six columns of balls, from the floor up. */
/** @typedef {readonly [column: number, row: number]} Cell */

/** @typedef {{column: number, row: number, turn: number}} Pose Where a pair's pivot is. */

/**
 * @typedef {object} Step
 * @property {{color: string, cells: Cell[]}[]} groups
 * @property {Cell[]} cleared
 * @property {number} garbage
 * @property {Field} field Once the rest has fallen.
 */

/**
 * @typedef {object} Landing
 * @property {number} at
 * @property {string} colors
 * @property {Cell} pivot Where it locked.
 * @property {number} turn
 * @property {readonly Cell[]} cells Where the pivot and its partner come to rest.
 * @property {Field} field With the pair in it, and nothing popped.
 */

export {};
