// The shell's generic types, applied to Orb Battle.

/**
 * @import { GameTypes } from "./protocol.js"
 * @typedef {import("shell/game-screen.js").GameScreen<GameTypes>} BattleScreen
 * @typedef {import("shell/game-session.js").GameSession<GameTypes>} BattleSession
 * @typedef {import("shell/game-session.js").Snapshot<GameTypes>} BattleSnapshot
 */

export {};
