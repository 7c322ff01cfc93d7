// A recording's frames, fetched a chunk at a time so that a long duel opens at once.

/**
 * @import { Frame } from "./renderer.js"
 *
 * @typedef {object} Recording
 * @property {string} id Tells it from other recordings.
 * @property {unknown} view The opening.
 * @property {Frame["measures"]} [measures] At the opening.
 * @property {number} [start] A place to open at, paused.
 * @property {number[]} times Each move's.
 * @property {(first: number, count: number) => Promise<Frame[]>} frames
 */

const CHUNK = 200;
const CHUNKS_KEPT = 12;

export class FrameCache {
  /** @type {Map<number, {loading: Promise<Frame[]>, frames?: Frame[]}>} */
  #chunks = new Map();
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
    return (await this.#chunkAt(index).loading)[index % CHUNK];
  }

  /**
   * The frame if it is here already. Either way, it and those after it are sent for.
   * @param {number} index
   */
  loadedFrame(index) {
    if (index + CHUNK < this.length) this.#chunkAt(index + CHUNK);
    return this.#chunkAt(index).frames?.[index % CHUNK];
  }

  /** @param {number} position How many moves have been made. */
  async stateAt(position) {
    const { view, measures = {} } = position ? await this.frame(position - 1) : this.#recording;
    return { view, measures };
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
  #chunkAt(index) {
    const first = index - (index % CHUNK);
    const chunk = this.#chunks.get(first) ?? {
      loading: this.#recording.frames(first, CHUNK),
    };
    if (!this.#chunks.delete(first)) {
      chunk.loading.then(
        (frames) => Object.assign(chunk, { frames }),
        () => this.#chunks.delete(first),
      );
    }
    // A map keeps its order, so the first key is the one unused for longest.
    this.#chunks.set(first, chunk);
    const [oldest] = this.#chunks.keys();
    if (this.#chunks.size > CHUNKS_KEPT) this.#chunks.delete(oldest);
    return chunk;
  }
}
