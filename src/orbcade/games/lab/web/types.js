/**
 * @import { GameTypes, JudgedTurn, PlacedEvent } from "./protocol.js"
 * @typedef {import("shell/game-screen.js").GameScreen<GameTypes>} LabScreen
 * @typedef {import("shell/game-session.js").GameSession<GameTypes>} LabSession
 * @typedef {JudgedTurn | PlacedEvent} Turn A pair and its chain, in the simulator or in a puzzle.
 */

export {};
