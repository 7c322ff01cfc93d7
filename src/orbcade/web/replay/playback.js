// Plays a recording through a game's renderer: by the move, or in a real-time game by the clock.

import { Emitter } from "../emitter.js";
import { onNextFrame, wait } from "../lifetime.js";
import { FrameCache } from "./frame-cache.js";

/**
 * @import { Recording } from "./frame-cache.js"
 * @import { Frame, Renderer } from "./renderer.js"
 */

const SHORTEST_MOVE_MS = 450;
const TAIL_MS = 1500;
const LONGEST_TICK_MS = 100;

/** @extends {Emitter<Record<"change", null>>} */
export class Playback extends Emitter {
  /** How many moves have been made. */
  position = 0;
  at = 0;
  speed = 1;
  playing = false;
  #frames;
  #renderer;
  /** Each command takes a new number, which tells work still under way for the last one to stop. */
  #command = 0;

  /**
   * @param {Recording} recording
   * @param {Renderer} renderer
   */
  constructor(recording, renderer) {
    super();
    this.#frames = new FrameCache(recording);
    this.#renderer = renderer;
    this.isTimed = renderer.tick !== undefined;
    const { length } = this.#frames;
    /** In milliseconds if timed, and else in moves, as is `place`. */
    this.end = this.isTimed ? this.#frames.timeAt(length) + TAIL_MS : length;
  }

  get place() {
    return this.isTimed ? this.at : this.position;
  }

  /** The time played, so far and in all. A count would include hint marks and the like. */
  get clock() {
    const frames = this.#frames;
    if (this.isTimed) return { now: this.at, end: this.end };
    return { now: frames.timeAt(this.position), end: frames.timeAt(frames.length) };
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
    return this.#jump(this.pause(), this.#frames.positionAt(place), place);
  }

  async stepForward() {
    const command = this.pause();
    while (this.position < this.#frames.length) {
      const frame = await this.#frames.frame(this.position);
      if (command !== this.#command) return;
      this.at = this.#frames.times[this.position];
      this.#advance(frame);
      if (this.#stopsAt(frame)) break;
    }
    if (this.isTimed && this.position === this.#frames.length) this.at = this.end;
    this.#showTime();
  }

  async stepBack() {
    const command = this.pause();
    let position = Math.max(this.position - 1, 0);
    while (position > 0 && !this.#stopsAt(await this.#frames.frame(position - 1))) position--;
    await this.#jump(command, position);
  }

  /**
   * @param {number} command
   * @param {number} position
   * @param {number} [at]
   */
  async #jump(command, position, at = this.#frames.timeAt(position)) {
    const { view, measures } = await this.#frames.stateAt(position);
    if (command !== this.#command) return;
    [this.position, this.at] = [position, at];
    this.#renderer.show(view, at, measures);
    this.#showTime();
  }

  /** @param {number} command */
  async #playByMove(command) {
    while (command === this.#command && this.position < this.#frames.length) {
      const frame = await this.#frames.frame(this.position);
      if (command !== this.#command) return;
      const shown = this.#advance(frame);
      this.emit("change", null);
      await Promise.all([shown, this.#stopsAt(frame) && wait(SHORTEST_MOVE_MS / this.speed)]);
    }
  }

  /** @param {number} command */
  async #playByClock(command) {
    let before = await new Promise(onNextFrame);
    while (this.at < this.end) {
      const now = await new Promise(onNextFrame);
      if (command !== this.#command) return;
      const goal = this.at + Math.min(now - before, LONGEST_TICK_MS) * this.speed;
      before = now;
      while (this.#frames.times[this.position] <= goal) {
        const frame =
          this.#frames.loadedFrame(this.position) ?? (await this.#frames.frame(this.position));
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
    return this.#renderer.play(frame, this.speed);
  }

  /** @param {Frame} frame */
  #stopsAt(frame) {
    return this.#renderer.stopsAt?.(frame) ?? frame.events.length > 0;
  }

  #showTime() {
    this.#renderer.tick?.(this.at);
    this.emit("change", null);
  }
}
