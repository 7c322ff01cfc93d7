// What the server says about a level, and how its letters are drawn and spoken.

import { describeOrb, ORB_NAMES } from "shell/orbs.js";
import { t } from "shell/text.js";

/**
 * @import { GameTypes } from "./protocol.js"
 * @typedef {import("shell/game-screen.js").GameScreen<GameTypes>} SortScreen
 * @typedef {import("shell/game-session.js").GameSession<GameTypes>} SortSession
 * @typedef {import("shell/game-session.js").Snapshot<GameTypes>} Snapshot
 * @typedef {import("shell/game-session.js").Update<GameTypes>} Update
 */

export const LETTERS = "ABCDEFGHIJKLMNOP";
export const HIDDEN = "?";

/** @param {string} letter */
export const orbName = (letter) => ORB_NAMES[LETTERS.indexOf(letter)];

/** @param {string} letter */
export const describeBall = (letter) =>
  letter === HIDDEN ? t("ball.hidden") : describeOrb(orbName(letter));

/** @param {string[]} tubes */
export const formatLevel = (tubes) => tubes.map((tube) => tube || "-").join("/");

/** @param {string} level */
export const splitLevel = (level) => level.split("/").map((tube) => tube.replace("-", ""));

/**
 * @param {string} tube
 * @param {number} capacity
 */
export const isFinished = (tube, capacity) =>
  !!tube && tube[0] !== HIDDEN && tube === tube[0].repeat(capacity);

/**
 * A tube in words, from the top down, since the top is what can move.
 * @param {string} tube
 * @param {number} number
 * @param {number} capacity
 */
export function describeTube(tube, number, capacity) {
  if (!tube) return t("tube.empty", { number });
  if (isFinished(tube, capacity))
    return t("tube.finished", { number, ball: describeBall(tube[0]) });
  const runs = (tube.match(/(.)\1*/g) ?? []).reverse().map((run) => {
    const ball = describeBall(run[0]);
    return run.length > 1 ? t("tube.run", { ball, count: run.length }) : ball;
  });
  const [balls, room] = [runs.join(", "), Math.max(capacity - tube.length, 0)];
  return t(room ? "tube.open" : "tube.full", { number, balls, room });
}
