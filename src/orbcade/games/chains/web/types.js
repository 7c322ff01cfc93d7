// What a field on the page is given to draw. Each game's own views and events must fit these.

/** @import { StepView } from "./protocol.js" */

/** @typedef {Readonly<StepView["field"]>} Field Six columns of balls, from the floor up. */
/** @typedef {Readonly<StepView["cleared"][number]>} Cell A column and a row. */
/** @typedef {Pick<StepView, "groups" | "cleared"> & {field: Field}} Step */

/** @typedef {{column: number, row: number, turn: number}} Pose Where a pair's pivot is. */

/**
 * @typedef {object} Landing One that Python sent, or that the page predicts.
 * @property {number} at
 * @property {string} colors
 * @property {Cell} pivot Where it locked.
 * @property {number} turn
 * @property {readonly Cell[]} cells Where the pivot and its partner come to rest.
 * @property {Field} field With the pair in it, and nothing popped.
 */

export {};
