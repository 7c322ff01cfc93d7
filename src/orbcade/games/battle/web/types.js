// The shapes of Python's views, events and answers.

/**
 * @typedef {{weak: string, resists: string, shield: number}} Defense
 * @typedef {Defense & {
 *   kind: string, max_hp: number, hit: number, shifts: boolean, swap_limit: number,
 * }} Enemy
 * @typedef {{moves: number, hp: number, stages: number}} ParResult
 *
 * @typedef {object} View
 * @property {string} board
 * @property {number} drag_ms 0 in relaxed mode.
 * @property {number[] | null} held
 * @property {number} hp
 * @property {number} max_hp
 * @property {number} stage
 * @property {number | null} stages Null in the Gauntlet.
 * @property {Enemy} enemy
 * @property {number} enemy_hp
 * @property {number} countdown
 * @property {number} moves
 * @property {[stage: number, combos: number, damage: number][]} turns
 * @property {ParResult | null} par
 *
 * @typedef {{type: "drag", path: number[], times: number[], board: string}} DragEvent
 * @typedef {{
 *   type: "combo", count: number, orb: string, cells: number[], base: number, percent: number,
 *   heal: number, multiplier: number,
 * }} ComboEvent
 * @typedef {{type: "total", combos: number, damage: number, heal: number, blocked: boolean}} TotalEvent
 * @typedef {DragEvent | ComboEvent | TotalEvent
 *   | {type: "fall", falls: [number, number][], board: string}
 *   | {type: "strike", hp: number, enemy_hp: number}
 *   | {type: "hit", damage: number, hp: number}
 *   | {type: "shift", enemy: Enemy}
 *   | {type: "defeat", heal: number, hp: number}
 *   | {type: "stage", stage: number, enemy: Enemy}
 *   | {type: "hold" | "put_back" | "par"}
 * } BattleEvent
 *
 * @typedef {{path: number[], combos: number, damage: number, heal: number}} ScoredDrag
 * @typedef {{constants: Record<string, number>, enemies: Enemy[], gauntlet: Enemy[]}} Numbers
 *
 * @typedef {import("shell/game-screen.js").GameScreen<View, BattleEvent>} BattleScreen
 * @typedef {BattleScreen["session"]} BattleSession
 */

export {};
