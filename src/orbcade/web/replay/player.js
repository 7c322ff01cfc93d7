// Plays a recording on a game's screen: by the move, or by the clock if the game is real-time.

import { Emitter } from "../emitter.js";
import { wait } from "../motion.js";
import { Reel } from "./reel.js";

/**
 * @import { Recording } from "./reel.js"
 * @import { Frame, Screen } from "./screen.js"
 */

const SHORTEST_MOVE_MS = 450;
const AFTERGLOW_MS = 1500;
const LONGEST_TICK_MS = 100;

/** @extends {Emitter<Record<"change", null>>} */
export class Player extends Emitter {
  /** How many moves have been made. */
  position = 0;
  at = 0;
  speed = 1;
  playing = false;
  #reel;
  #screen;
  /** Each command takes a new number, which tells work still under way for the last one to stop. */
  #command = 0;

  /**
   * @param {Recording} recording
   * @param {Screen} screen
   */
  constructor(recording, screen) {
    super();
    this.#reel = new Reel(recording);
    this.#screen = screen;
    this.isTimed = screen.tick !== undefined;
    const { length } = this.#reel;
    /** In milliseconds if timed, and else in moves, as is `place`. */
    this.end = this.isTimed ? this.#reel.timeAt(length) + AFTERGLOW_MS : length;
  }

  get place() {
    return this.isTimed ? this.at : this.position;
  }

  /** The time played, so far and in all. A count would include entries that nobody calls moves. */
  get clock() {
    const reel = this.#reel;
    if (this.isTimed) return { now: this.at, end: this.end };
    return { now: reel.timeAt(this.position), end: reel.timeAt(reel.length) };
  }

  pause() {
    this.playing = false;
    this.emit("change", null);
    return ++this.#command;
  }

  async play() {
    if (this.place >= this.end) await this.seek(0);
    const command = this.pause();
    this.playing = true;
    this.emit("change", null);
    try {
      await (this.isTimed ? this.#playByClock(command) : this.#playByMove(command));
    } finally {
      if (command === this.#command) this.pause();
    }
  }

  /** @param {number} place */
  seek(place) {
    if (!this.isTimed) return this.#jump(this.pause(), place);
    return this.#jump(this.pause(), this.#reel.positionAt(place), place);
  }

  async stepForward() {
    const command = this.pause();
    while (this.position < this.#reel.length) {
      const frame = await this.#reel.frame(this.position);
      if (command !== this.#command) return;
      this.at = this.#reel.times[this.position];
      this.#advance(frame);
      if (this.#stopsAt(frame)) break;
    }
    if (this.isTimed && this.position === this.#reel.length) this.at = this.end;
    this.#showTime();
  }

  async stepBack() {
    const command = this.pause();
    let position = Math.max(this.position - 1, 0);
    while (position > 0 && !this.#stopsAt(await this.#reel.frame(position - 1))) position--;
    await this.#jump(command, position);
  }

  /**
   * @param {number} command
   * @param {number} position
   * @param {number} [at]
   */
  async #jump(command, position, at = this.#reel.timeAt(position)) {
    const view = await this.#reel.viewAt(position);
    if (command !== this.#command) return;
    [this.position, this.at] = [position, at];
    this.#screen.show(view, at);
    this.#showTime();
  }

  /** @param {number} command */
  async #playByMove(command) {
    while (command === this.#command && this.position < this.#reel.length) {
      const frame = await this.#reel.frame(this.position);
      if (command !== this.#command) return;
      const shown = this.#advance(frame);
      this.emit("change", null);
      await Promise.all([shown, this.#stopsAt(frame) && wait(SHORTEST_MOVE_MS / this.speed)]);
    }
  }

  /** @param {number} command */
  async #playByClock(command) {
    let before = await new Promise(requestAnimationFrame);
    while (this.at < this.end) {
      const now = await new Promise(requestAnimationFrame);
      if (command !== this.#command) return;
      const goal = this.at + Math.min(now - before, LONGEST_TICK_MS) * this.speed;
      before = now;
      while (this.#reel.times[this.position] <= goal) {
        const frame =
          this.#reel.frameAtHand(this.position) ?? (await this.#reel.frame(this.position));
        if (command !== this.#command) return;
        this.#advance(frame);
      }
      this.at = Math.min(goal, this.end);
      this.#showTime();
    }
  }

  /** @param {Frame} frame */
  #advance(frame) {
    this.position++;
    return this.#screen.play(frame, this.speed);
  }

  /** @param {Frame} frame */
  #stopsAt(frame) {
    return this.#screen.stopsAt?.(frame) ?? frame.events.length > 0;
  }

  #showTime() {
    this.#screen.tick?.(this.at);
    this.emit("change", null);
  }
}
