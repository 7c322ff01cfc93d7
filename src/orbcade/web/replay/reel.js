// A recording's frames, fetched a stretch at a time so that a long duel opens at once.

/**
 * @import { Frame } from "./screen.js"
 *
 * @typedef {object} Recording
 * @property {any} view The opening.
 * @property {number[]} times Each move's.
 * @property {(first: number, count: number) => Promise<Frame[]>} frames
 */

const STRETCH = 200;
const STRETCHES_KEPT = 12;

export class Reel {
  /** @type {Map<number, {loading: Promise<Frame[]>, frames?: Frame[]}>} */
  #stretches = new Map();
  #recording;

  /** @param {Recording} recording */
  constructor(recording) {
    this.#recording = recording;
    this.length = recording.times.length;
    let latest = 0;
    /** Seats have clocks of their own, so a move is shown no sooner than the one before it. */
    this.times = recording.times.map((time) => {
      latest = Math.max(latest, time);
      return latest;
    });
  }

  /** @param {number} index */
  async frame(index) {
    return (await this.#stretchAt(index).loading)[index % STRETCH];
  }

  /**
   * The frame if it is here already. Either way, it and those after it are sent for.
   * @param {number} index
   */
  frameAtHand(index) {
    if (index + STRETCH < this.length) this.#stretchAt(index + STRETCH);
    return this.#stretchAt(index).frames?.[index % STRETCH];
  }

  /** @param {number} position How many moves have been made. */
  async viewAt(position) {
    return position === 0 ? this.#recording.view : (await this.frame(position - 1)).view;
  }

  /** @param {number} position */
  timeAt(position) {
    return this.times[position - 1] ?? 0;
  }

  /** @param {number} time */
  positionAt(time) {
    return this.times.findLastIndex((moment) => moment <= time) + 1;
  }

  /** @param {number} index */
  #stretchAt(index) {
    const first = index - (index % STRETCH);
    const stretch = this.#stretches.get(first) ?? {
      loading: this.#recording.frames(first, STRETCH),
    };
    if (!this.#stretches.delete(first)) {
      stretch.loading.then(
        (frames) => Object.assign(stretch, { frames }),
        () => this.#stretches.delete(first),
      );
    }
    // A map keeps its order, so the first key is the one unused for longest.
    this.#stretches.set(first, stretch);
    const [oldest] = this.#stretches.keys();
    if (this.#stretches.size > STRETCHES_KEPT) this.#stretches.delete(oldest);
    return stretch;
  }
}
