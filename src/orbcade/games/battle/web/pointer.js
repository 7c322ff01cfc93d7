// A mouse, pen or finger on the board: dragging, or the same tap by tap.

import { listen, onUnmount } from "shell/lifetime.js";

/**
 * @import { Point } from "./geometry.js"
 * @import { Drag } from "./drag.js"
 * @typedef {{move: (point: Point) => void, up?: () => void}} Gesture
 */

/**
 * A tap lifts an orb, walks the lifted orb to the cell, or drops the orb that it lands on.
 * @param {Drag} drag
 * @param {number} cell
 */
function tap(drag, cell) {
  if (cell === drag.cell) return drag.drop();
  const way = drag.cell === null ? [] : drag.grid.size.cellsBetween(drag.cell, cell);
  // Before the first swap, a tap on a far orb is a change of mind.
  if (way.length === 1 || drag.swaps > 0) drag.enter(way);
  else drag.lift(cell);
  drag.carry();
}

/** One press, from down to up. It is a tap until it leaves its cell. */
class Press {
  #drag;
  #first;
  #last;
  #isDrag = false;
  #liftedIt;

  /**
   * @param {Drag} drag
   * @param {Point} point
   */
  constructor(drag, point) {
    this.#drag = drag;
    this.#first = drag.grid.size.cellAt(point);
    this.#last = point;
    this.#liftedIt = drag.cell === null;
    if (this.#liftedIt) drag.lift(this.#first);
    if (drag.cell === this.#first) drag.follow(point);
  }

  /** @param {Point} point */
  move(point) {
    const [drag, from] = [this.#drag, this.#last];
    const { size } = drag.grid;
    this.#last = point;
    if (!this.#isDrag && size.cellsEntered(this.#first, from, point).length > 0) this.#beginDrag();
    if (drag.cell === null) return;
    if (this.#isDrag) drag.enter(size.cellsEntered(drag.cell, from, point));
    if (this.#isDrag || drag.cell === this.#first) drag.follow(point);
  }

  up() {
    if (this.#isDrag) this.#drag.drop();
    else if (this.#liftedIt) this.#drag.carry();
    else tap(this.#drag, this.#first);
  }

  #beginDrag() {
    const drag = this.#drag;
    this.#isDrag = true;
    if (drag.cell === null || drag.cell === this.#first) return;
    if (drag.swaps === 0) drag.lift(this.#first);
    else drag.enter(drag.grid.size.cellsBetween(drag.cell, this.#first));
  }
}

/**
 * @param {Drag} drag
 * @param {(point: Point) => Gesture | null} [instead] What a press begins, if it is not a drag.
 */
export function listenToPointer(drag, instead) {
  const { grid } = drag;
  const board = grid.element;
  /** @type {number | null} */
  let pointerId = null;
  /** @type {Gesture | null} */
  let press = null;

  /** @param {() => void} ending */
  function end(ending) {
    pointerId = null;
    drag.whenReady(ending);
  }

  /** @param {PointerEvent} event */
  function track(event) {
    // Browsers merge fast movements into one event a frame. The merged ones hold the corners.
    // compat: api.PointerEvent.getCoalescedEvents, since the event itself stands in for them.
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const each of merged.length > 0 ? merged : [event]) {
      const point = grid.pointAt(each);
      drag.whenReady(() => press?.move(point));
    }
  }

  board.addEventListener("pointerdown", (event) => {
    if (pointerId !== null || event.button !== 0) return;
    pointerId = event.pointerId;
    board.setPointerCapture(pointerId);
    const point = grid.pointAt(event);
    drag.whenReady(() => {
      press = instead?.(point) ?? new Press(drag, point);
    });
  });
  board.addEventListener("pointermove", (event) => event.pointerId === pointerId && track(event));
  board.addEventListener("pointerup", (event) => {
    if (event.pointerId !== pointerId) return;
    track(event);
    end(() => press?.up?.());
  });
  // This follows a cancelled touch, and a button that was released where the page cannot see.
  board.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId === pointerId) end(() => drag.drop());
  });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader clicks a cell without any pointer.
  board.addEventListener("click", (event) => {
    const cell = grid.cellOf(event);
    if (event.detail === 0 && cell >= 0) drag.whenReady(() => tap(drag, cell));
  });

  const leave = () => (pointerId !== null || drag.isTicking) && end(() => drag.drop());
  listen("blur", leave);
  listen("pagehide", leave);
  onUnmount(leave);
  listen("visibilitychange", () => document.hidden && leave());
}
