// A mouse, pen or finger on the board: dragging, or the same tap by tap.

import { cellAt, cellsBetween, cellsEntered } from "./geometry.js";

/**
 * @import { Point } from "./geometry.js"
 * @import { Grip } from "./grip.js"
 */

/**
 * A tap lifts an orb, walks the lifted orb to the cell, or drops the orb that it lands on.
 * @param {Grip} grip
 * @param {number} cell
 */
function tap(grip, cell) {
  if (cell === grip.cell) return grip.drop();
  const way = grip.cell === null ? [] : cellsBetween(grip.cell, cell);
  // Before the first swap, a tap on a far orb is a change of mind.
  if (way.length === 1 || grip.swaps > 0) grip.enter(way);
  else grip.lift(cell);
  grip.carry();
}

/** One press, from down to up. It is a tap until it leaves its cell. */
class Press {
  #grip;
  #first;
  #last;
  #isDrag = false;
  #liftedIt;

  /**
   * @param {Grip} grip
   * @param {Point} point
   */
  constructor(grip, point) {
    this.#grip = grip;
    this.#first = cellAt(point);
    this.#last = point;
    this.#liftedIt = grip.cell === null;
    if (this.#liftedIt) grip.lift(this.#first);
    if (grip.cell === this.#first) grip.follow(point);
  }

  /** @param {Point} point */
  move(point) {
    const [grip, from] = [this.#grip, this.#last];
    this.#last = point;
    if (!this.#isDrag && cellsEntered(this.#first, from, point).length > 0) this.#beginDrag();
    if (grip.cell === null) return;
    if (this.#isDrag) grip.enter(cellsEntered(grip.cell, from, point));
    if (this.#isDrag || grip.cell === this.#first) grip.follow(point);
  }

  up() {
    if (this.#isDrag) this.#grip.drop();
    else if (this.#liftedIt) this.#grip.carry();
    else tap(this.#grip, this.#first);
  }

  #beginDrag() {
    const grip = this.#grip;
    this.#isDrag = true;
    if (grip.cell === null || grip.cell === this.#first) return;
    if (grip.swaps === 0) grip.lift(this.#first);
    else grip.enter(cellsBetween(grip.cell, this.#first));
  }
}

/** @param {Grip} grip */
export function listenToPointer(grip) {
  const { grid } = grip;
  const board = grid.element;
  /** @type {number | null} */
  let pointerId = null;
  /** @type {Press | null} */
  let press = null;

  /** @param {() => void} ending */
  function end(ending) {
    pointerId = null;
    grip.whenReady(ending);
  }

  /** @param {PointerEvent} event */
  function track(event) {
    // Browsers merge fast movements into one event a frame. The merged ones hold the corners.
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const each of merged.length > 0 ? merged : [event]) {
      const point = grid.pointAt(each);
      grip.whenReady(() => press?.move(point));
    }
  }

  board.addEventListener("pointerdown", (event) => {
    if (pointerId !== null || event.button !== 0) return;
    pointerId = event.pointerId;
    board.setPointerCapture(pointerId);
    const point = grid.pointAt(event);
    grip.whenReady(() => {
      press = new Press(grip, point);
    });
  });
  board.addEventListener("pointermove", (event) => event.pointerId === pointerId && track(event));
  board.addEventListener("pointerup", (event) => {
    if (event.pointerId !== pointerId) return;
    track(event);
    end(() => press?.up());
  });
  // This follows a cancelled touch, and a button that was released where the page cannot see.
  board.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId === pointerId) end(() => grip.drop());
  });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader clicks a cell without any pointer.
  grid.cells.forEach((element, cell) => {
    element.addEventListener("click", ({ detail }) => {
      if (detail === 0) grip.whenReady(() => tap(grip, cell));
    });
  });

  const leave = () => (pointerId !== null || grip.isTicking) && end(() => grip.drop());
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}
