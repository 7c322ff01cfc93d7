// Painting the practice board with a mouse, pen or finger.

/** @import { Point, Size } from "./geometry.js" */

/** One press, which paints every cell on its way however fast it moves. */
export class Stroke {
  #size;
  #paint;
  #cell;
  #point;

  /**
   * @param {Size} size
   * @param {Point} point
   * @param {(cells: number[], stroke: Stroke) => void} paint
   */
  constructor(size, point, paint) {
    this.#size = size;
    this.#paint = paint;
    this.#cell = size.cellAt(point);
    this.#point = point;
    paint([this.#cell], this);
  }

  /** @param {Point} point */
  move(point) {
    const cells = this.#size.cellsEntered(this.#cell, this.#point, point);
    this.#cell = cells.at(-1) ?? this.#cell;
    this.#point = point;
    this.#paint(cells, this);
  }
}
