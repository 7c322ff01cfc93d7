// Painting the practice board with a mouse, pen or finger.

import { cellAt, cellsEntered } from "./geometry.js";

/** @import { Point } from "./geometry.js" */

/** One press, which paints every cell on its way however fast it moves. */
export class Stroke {
  #paint;
  #cell;
  #point;

  /**
   * @param {Point} point
   * @param {(cells: number[], stroke: Stroke) => void} paint
   */
  constructor(point, paint) {
    this.#paint = paint;
    this.#cell = cellAt(point);
    this.#point = point;
    paint([this.#cell], this);
  }

  /** @param {Point} point */
  move(point) {
    const cells = cellsEntered(this.#cell, this.#point, point);
    this.#cell = cells.at(-1) ?? this.#cell;
    this.#point = point;
    this.#paint(cells, this);
  }
}
