// The shapes that Python sends: see turns.py, goals.py and play.py.

/** @import { Cell, Field } from "games/chains/types.js" */

/** @typedef {{column: number, turn: number}} Placement */
/** @typedef {{chain: number, exact: boolean, target: string, text: string}} Goal */

/**
 * @typedef {object} Step
 * @property {{color: string, cells: Cell[], garbage: number}[]} groups
 * @property {number} group_bonus
 * @property {number} step_bonus
 * @property {number} garbage
 * @property {Cell[]} cleared
 * @property {Field} field Once the rest has fallen.
 */

/** @typedef {{field: Field, steps: Step[], garbage: number, after: Field}} Chain */
/** @typedef {Chain & {colors: string, placement: Placement, cells: Cell[]}} Turn */
/** @typedef {Turn & {meets_goal: boolean}} JudgedTurn */
/** @typedef {Turn & {type: "placed", cancelled: number, dropped: number}} Placed */
/** @typedef {Placed | {type: "back" | "retry" | "resign"}} PuzzleEvent */

/**
 * @typedef {object} PuzzleView
 * @property {Field} field
 * @property {string[]} pairs
 * @property {number} placed
 * @property {boolean} can_place
 * @property {Goal} goal
 * @property {number} waiting
 * @property {number} try
 */

/** @typedef {import("shell/game-screen.js").GameScreen<PuzzleView, PuzzleEvent>} LabScreen */
/** @typedef {LabScreen["session"]} LabSession */

export {};
