// What a game's replay.js gives the replay viewer: a `CreateRenderer`, as `createRenderer`.

/**
 * @import { Action } from "../controls.js"
 * @import { AnyGame } from "../game-session.js"
 * @import * as Protocol from "../protocol.js"
 */

/**
 * @template {AnyGame} [Game=AnyGame]
 * @typedef {Protocol.Frame<Game["view"], Game["event"]>} Frame A move, and the view after it.
 */

/**
 * @typedef {object} Marks
 * @property {Record<string, string>} kinds The label of each kind, by its CSS class.
 * @property {AsyncIterable<{kind: string, at: number}[]>} batches `at` is a place in the playback.
 */

/**
 * @template {AnyGame} [Game=AnyGame]
 * @typedef {object} Renderer
 * @property {(view: Game["view"], at: number, measures: Frame["measures"]) => void} show
 *   Jump to a view, dropping any animation.
 * @property {(frame: Frame<Game>, speed: number) => Promise<unknown> | void} play
 *   Animate one move from the view before it. In a turn-based game the next move waits for the
 *   promise. In a real-time game each move comes at its own time.
 * @property {(at: number) => void} [tick] Real time: draw this moment. The clock may be slowed or
 *   stopped, so animate from `at` and not from the wall clock.
 * @property {(frame: Frame<Game>) => boolean} [stopsAt] Whether stepping stops after
 *   this move. By default it stops after each one that has events.
 * @property {Action[]} [actions] The game's own buttons in the replay bar.
 * @property {Marks} [marks] For the timeline.
 */

/**
 * @template {AnyGame} [Game=AnyGame]
 * @callback CreateRenderer
 * @param {HTMLElement} root A size container named `screen`, like the one that play is given.
 * @param {Pick<Protocol.ReplayInfo, "seed" | "seats" | "outcome">
 *   & {id: string, settings: Game["settings"], names?: string[]}} game
 *   A room's round has its players' `names`, by seat.
 * @returns {Renderer<Game> | Promise<Renderer<Game>>}
 */

export {};
