// Turns presses and releases, from any device, into one seat's actions: key repeat, the held soft
// drop, and presses that come just before the pair does.

import { steeringSounds } from "games/chains/sounds.js";
import { repeatMs } from "./bindings.js";

/**
 * @import { Prediction } from "../prediction.js"
 * @typedef {Exclude<import("./bindings.js").Command, "pause">} Steer
 */

const EARLY_PRESS_MS = 200;

export class SeatInput {
  /** @type {(command: Steer) => boolean} */
  allows = () => true;
  /** @type {(command: Steer) => void} */
  onBlocked = () => {};
  /** @type {Map<string, Steer>} By the key or finger that holds it, the oldest first. */
  #held = new Map();
  /** @type {{command: Steer, at: number}[]} */
  #early = [];
  #repeatAt = 0;
  #softDroppingPair = 0;

  /** @param {Prediction} prediction */
  constructor(prediction) {
    this.prediction = prediction;
  }

  /** @param {string} source @param {Steer} command @param {number} now */
  press(source, command, now) {
    if (this.#held.has(source)) return;
    this.#held.set(source, command);
    if (command === "left" || command === "right") this.#repeatAt = now + repeatMs("delay");
    if (command === "soft") this.tick(now);
    else this.tap(command, now);
  }

  /** A direction that is still held takes over again. @param {string} source @param {number} now */
  release(source, now) {
    const direction = this.#direction;
    this.#held.delete(source);
    if (direction !== this.#direction) this.#repeatAt = now + repeatMs("delay");
  }

  releaseAll() {
    this.#held.clear();
    this.#early = [];
    this.#softDroppingPair = 0;
  }

  /** Do something once. @param {Steer} command @param {number} now */
  tap(command, now) {
    this.#catchUp(now);
    if (!this.prediction.canSteer(now)) {
      if (command !== "drop") this.#early.push({ command, at: now });
    } else if (!this.#act(command, now)) this.onBlocked(command);
  }

  /** Soft-drop the pair in play all the way, with nothing held. @param {number} now */
  softDropFully(now) {
    if (this.prediction.canSteer(now) && this.allows("soft"))
      this.#softDroppingPair = this.prediction.number;
    this.tick(now);
  }

  /** @param {number} now */
  tick(now) {
    this.#catchUp(now);
    const direction = this.#direction;
    if (direction && this.#repeatAt <= now) {
      const interval = repeatMs("interval");
      while (this.#repeatAt <= now && this.#act(direction, now)) this.#repeatAt += interval;
      // Held against a wall or between pairs, the key stays ready without saving up moves.
      this.#repeatAt = Math.max(this.#repeatAt, now);
    }
    const isHeld =
      [...this.#held.values()].includes("soft") ||
      this.#softDroppingPair === this.prediction.number;
    const wantsSoft = isHeld && this.allows("soft");
    if (wantsSoft !== this.prediction.pair?.soft)
      this.prediction.act(wantsSoft ? "soft" : "release", now);
  }

  get #direction() {
    return [...this.#held.values()].findLast((held) => held === "left" || held === "right");
  }

  /** @param {number} now */
  #catchUp(now) {
    this.prediction.tick(now);
    if (!this.prediction.canSteer(now)) return;
    for (const { command, at } of this.#early.splice(0)) {
      if (now - at <= EARLY_PRESS_MS) this.#act(command, now);
    }
  }

  /** @param {Steer} command @param {number} now */
  #act(command, now) {
    if (!this.allows(command) || !this.prediction.act(command, now)) return false;
    if (command === "left" || command === "right") steeringSounds.shift();
    else if (command !== "drop") steeringSounds.turn();
    return true;
  }
}
