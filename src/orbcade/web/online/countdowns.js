// Shown over a round while its clock is stopped: a countdown, or a wait for a player.

import { fill, h } from "../dom.js";
import { formatNumber } from "../format.js";
import { after, onNextFrame } from "../lifetime.js";
import { bump } from "../motion.js";
import { announce } from "../notices.js";
import { centerOverOwnBoard } from "../overlay.js";
import { gamePiece } from "../pieces.js";
import { chime } from "../sound.js";
import { withNames } from "../user-text.js";
import { say } from "./shared.js";

/** @import { RoomInfo } from "../protocol.js" */

/**
 * Call `show` with the seconds left, as each one begins.
 * @param {number} ms
 * @param {(seconds: number) => void} show
 * @param {AbortSignal} signal
 */
function countDown(ms, show, signal) {
  const end = performance.now() + ms;
  const tick = () => {
    const left = end - performance.now();
    if (signal.aborted || left <= 0) return;
    show(Math.ceil(left / 1000));
    after((left % 1000 || 1000) + 5, tick);
  };
  tick();
}

/**
 * @param {RoomInfo} room
 * @param {AbortSignal} signal Ends it.
 */
export function countdown({ starts_in_ms }, signal) {
  const digit = h("p", { class: "room-countdown display" });
  /** @param {number} seconds */
  const show = (seconds) => {
    digit.textContent = formatNumber(seconds);
    onNextFrame(() => centerOverOwnBoard(digit));
    announce(digit.textContent);
    bump(digit);
    chime(0);
  };
  countDown(starts_in_ms, show, signal);
  return digit;
}

/**
 * @param {RoomInfo} room
 * @param {AbortSignal} signal Ends it.
 */
export function waiting({ players }, signal) {
  const card = h("section", { class: "room-card waiting stack" });
  const [absent] = players
    .flatMap((player) => (player && !player.here ? [player] : []))
    .sort((a, b) => a.grace_ms - b.grace_ms);
  if (!absent) return null;
  const heading = say("paused.for", { name: absent.nickname });
  const timer = h("p", { class: "soft", role: "timer" });
  /** @param {number} count */
  const show = (count) => fill(timer, say("paused.left", { count }));
  countDown(absent.grace_ms, show, signal);
  announce(heading);
  const title = h("h2", {}, withNames(heading, [absent.nickname]));
  fill(card, gamePiece(players.indexOf(absent)), title, timer);
  return card;
}
