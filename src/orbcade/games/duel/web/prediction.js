// Steers one seat's pair at once, ahead of the server, and is corrected when the server differs.

import { advance, steer } from "./steering.js";

/**
 * @import { FallingView, LockEvent, SideView } from "./protocol.js"
 * @import { Action } from "./steering.js"
 */
/** @typedef {{action: Action | "wait", at: number}} TimedInput */

const MAX_WAIT_MS = 2000;

export class Prediction {
  /** How often the server's pair was not where this one had put it. */
  corrections = 0;
  /** @type {FallingView | null} */
  #pair = null;
  /** @type {number[]} */
  #heights = [];
  #number = 0;
  /** @type {TimedInput[]} Sent, and not yet counted by the server. */
  #unanswered = [];
  #sent = 0;
  /** The time up to which the server knows this pair, once it has every input. */
  #toldUntil = 0;
  #send;

  /** @param {(text: string, at: number) => void} send */
  constructor(send) {
    this.#send = send;
  }

  get pair() {
    return this.#pair;
  }

  get number() {
    return this.#number;
  }

  /** Drop every prediction, as after a pause or a lost connection. @param {SideView} side */
  reset(side) {
    this.#pair = side.pair;
    this.#heights = side.field.map((balls) => balls.length);
    this.#number = side.number;
    this.#unanswered = [];
    this.#sent = side.inputs;
    this.#toldUntil = side.clock;
  }

  /** Reconcile with the server's state of this side. @param {SideView} side @param {number} now */
  follow(side, now) {
    if (side.number !== this.#number || !side.pair || !this.#pair) {
      this.reset(side);
      if (side.pair && now > side.pair.at) this.#make({ action: "wait", at: now });
      return;
    }
    this.#unanswered.splice(0, this.#unanswered.length - (this.#sent - side.inputs));
    const replayed = this.#unanswered.reduce((pair, input) => this.#after(pair, input), side.pair);
    const at = Math.max(replayed.at, this.#pair.at);
    const [guess, truth] = [this.#pair, replayed].map((pair) => advance(pair, this.#heights, at));
    if (guess.column !== truth.column || guess.row !== truth.row || guess.turn !== truth.turn) {
      this.corrections += 1;
      this.#pair = truth;
      if (truth.locked) this.#make({ action: "advance", at: truth.at });
    }
  }

  /** Count it if the server locked the pair at another place or time. @param {LockEvent} lock */
  checkLock({ at, pivot, turn }) {
    const pair = this.#pair;
    const agrees = pair?.locked && pair.at === at && pair.column === pivot[0] && pair.turn === turn;
    if (!agrees) this.corrections += 1;
  }

  /** @param {number} now */
  canSteer(now) {
    return this.#pair !== null && !this.#pair.locked && this.#pair.at <= now;
  }

  /** Let gravity act, and tell the server if that locks the pair. @param {number} now */
  tick(now) {
    if (!this.#pair || !this.canSteer(now)) return;
    this.#pair = advance(this.#pair, this.#heights, now);
    if (this.#pair.locked) this.#make({ action: "advance", at: this.#pair.at });
  }

  /** Tell the server, once, that this pair has outlasted a moment. @param {number} moment @param {number} now */
  confirm(moment, now) {
    if (this.#toldUntil < moment && moment <= now && this.canSteer(now)) {
      this.#make({ action: "advance", at: now });
    }
  }

  /**
   * An input that changes nothing is not sent, so a key held against a wall costs no traffic.
   * @param {Action} action @param {number} now
   * @returns {boolean} Whether it had any effect.
   */
  act(action, now) {
    this.tick(now);
    const before = this.#pair;
    if (!before || !this.canSteer(now)) return false;
    const after = steer(before, this.#heights, action, now);
    if (JSON.stringify(after) === JSON.stringify(before)) return false;
    this.#make({ action, at: now });
    return true;
  }

  /** @param {TimedInput} input */
  #make(input) {
    if (!this.#pair) return;
    this.#pair = this.#after(this.#pair, input);
    this.#unanswered.push(input);
    this.#sent += 1;
    this.#toldUntil = input.at;
    this.#send(`${input.action} ${this.#number}`, input.at);
  }

  /** @param {FallingView} pair @param {TimedInput} input @returns {FallingView} */
  #after(pair, { action, at }) {
    if (action === "wait") return { ...pair, at: Math.min(at, pair.at + MAX_WAIT_MS) };
    return steer(pair, this.#heights, action, at);
  }
}
