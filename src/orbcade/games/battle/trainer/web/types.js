// The shell's generic types, applied to the trainer.

/**
 * @import { GameTypes } from "./protocol.js"
 * @typedef {import("shell/game-screen.js").GameScreen<GameTypes>} TrainerScreen
 * @typedef {import("shell/game-session.js").GameSession<GameTypes>} TrainerSession
 */

export {};
