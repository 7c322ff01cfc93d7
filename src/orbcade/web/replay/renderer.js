// What a game's replay.js gives the replay viewer: a `CreateRenderer`, as `createRenderer`.

/**
 * @import { Move, Outcome, Settings } from "../boot.js"
 * @import { Action } from "../controls.js"
 */

/**
 * @template [View=any], [GameEvent=any]
 * @typedef {{move: Move, events: GameEvent[], view: View}} Frame A move, and the view after it.
 */

/**
 * @template [View=any], [GameEvent=any]
 * @typedef {object} Renderer
 * @property {(view: View, at: number) => void} show Jump to a view, dropping any animation.
 * @property {(frame: Frame<View, GameEvent>, speed: number) => Promise<unknown> | void} play
 *   Animate one move from the view before it. In a turn-based game the next move waits for the
 *   promise. In a real-time game each move comes at its own time.
 * @property {(at: number) => void} [tick] Real time: draw this moment. The clock may be slowed or
 *   stopped, so animate from `at` and not from the wall clock.
 * @property {(frame: Frame<View, GameEvent>) => boolean} [stopsAt] Whether stepping stops after
 *   this move. By default it stops after each one that has events.
 * @property {Action[]} [actions] The game's own buttons in the replay bar.
 */

/**
 * @template [View=any], [GameEvent=any]
 * @callback CreateRenderer
 * @param {HTMLElement} root A size container named `screen`, like the one that play is given.
 * @param {{id: string, settings: Settings, seed: string, seats: number[], outcome: Outcome | null}} game
 * @returns {Renderer<View, GameEvent> | Promise<Renderer<View, GameEvent>>}
 */

export {};
