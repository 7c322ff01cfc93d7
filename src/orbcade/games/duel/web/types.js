// Short names for the shell's types, as this game fills them in.

/** @import { GameTypes } from "./protocol.js" */

/** @typedef {import("shell/game-screen.js").GameScreen<GameTypes>} DuelScreen */
/** @typedef {import("shell/game-session.js").GameSession<GameTypes>} DuelSession */
/** @typedef {import("shell/game-session.js").Snapshot<GameTypes>} DuelSnapshot */

export {};
