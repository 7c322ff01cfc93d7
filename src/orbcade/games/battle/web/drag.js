// The drag under way, whatever moves it: a finger, taps or keys.

import { h, svg } from "shell/dom.js";
import { Emitter } from "shell/emitter.js";
import { after } from "shell/lifetime.js";
import { announce } from "shell/notices.js";
import { t } from "shell/text.js";
import { orbName } from "./orbs.js";
import { sounds } from "./sounds.js";

/**
 * @import { Point } from "./geometry.js"
 * @import { Grid } from "./grid.js"
 *
 * @typedef {{path: number[], times: number[], changed: boolean}} DragPath
 * @typedef {{dragMs: number, swaps: number}} Limits A `dragMs` of 0 is no limit.
 * @typedef {{refused: number, carry: null, swap: DragPath, drop: DragPath}} DragEvents
 */

/** A limit on swaps is counted down on the orb once it is this near. */
const SWAPS_WORTH_SHOWING = 30;
const HURRY_SHARE = 0.7;

/** @param {DragPath} dragged */
export function moveText({ path, times }) {
  return path.map((cell, step) => (step ? `${cell}@${times[step - 1]}` : cell)).join(",");
}

/**
 * Emits `refused` for an orb that may not be lifted, and `carry` when no finger holds the orb.
 * @extends {Emitter<DragEvents>}
 */
export class Drag extends Emitter {
  grid;
  #limitsNow;
  /** @type {number[]} */
  path = [];
  /** @type {number[]} */
  #times = [];
  /** @type {ReturnType<Grid["lift"]> | null} */
  #orb = null;
  /** @type {Limits} */
  #limits = { dragMs: 0, swaps: 0 };
  #boardBefore = "";
  #startedAt = 0;
  #cancelDeadline = () => {};
  #swapsLeft = h("span", { class: "swaps-left" });
  /** @type {(() => void)[] | null} */
  #waiting = null;

  /**
   * @param {Grid} grid
   * @param {() => Limits | null} limitsNow Brings the board up to date. Null forbids a drag.
   */
  constructor(grid, limitsNow) {
    super();
    this.grid = grid;
    this.#limitsNow = limitsNow;
  }

  /** Where the held orb is. */
  get cell() {
    return this.path.at(-1) ?? null;
  }

  get swaps() {
    return this.#times.length;
  }

  get isTicking() {
    return this.swaps > 0 && this.#limits.dragMs > 0;
  }

  /**
   * Queue input until the board that it is meant for has arrived.
   * @param {Promise<unknown>} answer
   */
  async waitFor(answer) {
    this.#waiting = [];
    try {
      await answer;
    } finally {
      const inputs = this.#waiting;
      this.#waiting = null;
      for (const input of inputs) this.whenReady(input);
    }
  }

  /** @param {() => void} input */
  whenReady(input) {
    if (this.#waiting) this.#waiting.push(input);
    else input();
  }

  /** @param {number} cell */
  lift(cell) {
    this.cancel();
    const limits = this.#limitsNow();
    if (!limits) return this.emit("refused", cell);
    [this.#limits, this.#boardBefore, this.path] = [limits, this.grid.board, [cell]];
    this.#orb = this.grid.lift(cell);
    this.#orb.element.append(this.#swapsLeft);
    this.#countSwaps();
    sounds.lift();
  }

  /** @param {Point} point */
  follow(point) {
    this.#orb?.follow(point);
  }

  /** Keep hold of the orb with no finger on it, for play by taps or keys. */
  carry() {
    if (this.cell === null) return;
    this.#orb?.glideTo(this.cell);
    const orb = orbName(this.grid.board[this.path.at(-2) ?? this.cell]);
    announce(t(this.swaps > 0 ? "swapped" : "lifted", { orb }));
    this.emit("carry", null);
  }

  /** @param {number[]} cells Each next to the one before. */
  enter(cells) {
    for (const cell of cells) {
      if (this.cell === null) return;
      if (this.swaps === 0) this.#startClock();
      const time = Math.floor(performance.now() - this.#startedAt);
      // A timer can fire late, so the time is checked here too.
      if (this.isTicking && time >= this.#limits.dragMs) return this.drop();
      this.grid.swap(this.cell, cell);
      this.path.push(cell);
      this.#times.push(this.swaps === 0 ? 0 : time);
      this.#countSwaps();
      sounds.swap(this.swaps);
      this.emit("swap", this.#pathSoFar());
      if (this.swaps >= this.#limits.swaps) this.drop();
    }
  }

  drop() {
    if (this.cell === null) return;
    const dragged = this.#pathSoFar();
    this.letGo();
    sounds.drop();
    this.emit("drop", dragged);
  }

  /** Put every orb back. Once the clock runs it is too late for that, and the orb drops. */
  cancel() {
    if (this.cell === null) return;
    if (!this.isTicking) this.restore();
    this.drop();
  }

  /** Show the board as it was before the drag. */
  restore() {
    this.grid.show(this.#boardBefore);
  }

  /** Forget the drag, as when the game has moved on without it. */
  letGo() {
    this.#cancelDeadline();
    this.#orb?.drop();
    [this.#orb, this.path, this.#times] = [null, [], []];
  }

  #pathSoFar() {
    return { path: this.path, times: this.#times, changed: this.grid.board !== this.#boardBefore };
  }

  #countSwaps() {
    const left = this.#limits.swaps - this.swaps;
    this.#swapsLeft.textContent = `${left}`;
    this.#swapsLeft.hidden = left > SWAPS_WORTH_SHOWING;
  }

  #startClock() {
    const { dragMs } = this.#limits;
    this.#startedAt = performance.now();
    if (!dragMs) return;
    this.#cancelDeadline = after(dragMs * HURRY_SHARE, () => {
      sounds.hurry();
      this.#cancelDeadline = after(this.#startedAt + dragMs - performance.now(), () => this.drop());
    });
    this.#orb?.element.append(timeRing(dragMs));
  }
}

/**
 * Wide enough to show around a fingertip. It tells the time, so it runs with reduced motion too.
 * @param {number} ms
 */
function timeRing(ms) {
  const circle = { cx: 50, cy: 50, r: 45, pathLength: 100 };
  const left = svg("circle", { ...circle, class: "ring-left" });
  left.animate(
    [
      { strokeDashoffset: 0, stroke: "#ffffff" },
      { stroke: "#ffffff", offset: HURRY_SHARE - 0.1 },
      { stroke: "#ff5470", offset: HURRY_SHARE },
      { strokeDashoffset: 100, stroke: "#ff5470" },
    ],
    { duration: ms, fill: "both" },
  );
  return svg("svg", { class: "ring", viewBox: "0 0 100 100" }, svg("circle", circle), left);
}
