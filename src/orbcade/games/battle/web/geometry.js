// Cells and points. A point is measured in cells from the board's top left corner.

/** @typedef {{x: number, y: number}} Point */

/** How far past an edge a finger must go before it has left its cell. */
const DEAD_ZONE = 0.12;
/** A line that passes this close to a corner crosses it exactly. */
const CORNER = 0.03;

/**
 * The edges that a finger crosses along one axis, each as the share of its way at which it does.
 * @param {number} lane The row or column that the orb is in.
 * @param {number} lanes
 * @param {number} from
 * @param {number} to
 */
function crossings(lane, lanes, from, to) {
  const way = to > lane + 0.5 ? 1 : -1;
  const shares = [];
  for (let edge = lane + (way + 1) / 2; edge > 0 && edge < lanes; edge += way) {
    if ((to - edge) * way <= DEAD_ZONE) break;
    shares.push(to === from ? 0 : (edge - from) / (to - from));
  }
  return { way, shares };
}

export class Size {
  /** @param {number} cells Every board is square, or one cell wider than it is high. */
  constructor(cells) {
    this.cells = cells;
    this.columns = Math.ceil(Math.sqrt(cells));
    this.rows = cells / this.columns;
  }

  /** As options and links spell it. */
  get name() {
    return `${this.columns}x${this.rows}`;
  }

  /** @param {number} cell A negative one is above the board. */
  rowOf(cell) {
    return Math.floor(cell / this.columns);
  }

  /** @param {number} cell */
  columnOf(cell) {
    return cell - this.columns * this.rowOf(cell);
  }

  /** @param {number} cell */
  centerOf(cell) {
    return { x: this.columnOf(cell) + 0.5, y: this.rowOf(cell) + 0.5 };
  }

  /** @param {number} cell Its row and column as people count them. */
  placeOf(cell) {
    return { row: this.rowOf(cell) + 1, column: this.columnOf(cell) + 1 };
  }

  /**
   * @template T
   * @param {T[]} items One for each cell.
   */
  inRows(items) {
    const { rows, columns } = this;
    return Array.from({ length: rows }, (_, row) =>
      items.slice(row * columns, (row + 1) * columns),
    );
  }

  /** @param {Point} point Beyond the board, a finger counts as just inside its edge. */
  onBoard({ x, y }) {
    /** @type {(along: number, lanes: number) => number} */
    const clamp = (along, lanes) => Math.min(Math.max(along, CORNER), lanes - CORNER);
    return { x: clamp(x, this.columns), y: clamp(y, this.rows) };
  }

  /** @param {Point} point */
  cellAt(point) {
    const { x, y } = this.onBoard(point);
    return this.columns * Math.floor(y) + Math.floor(x);
  }

  /**
   * Every cell that the orb enters while the finger moves in a straight line, in order.
   * @param {number} cell Where the orb is.
   * @param {Point} from
   * @param {Point} to
   */
  cellsEntered(cell, from, to) {
    const across = crossings(this.columnOf(cell), this.columns, from.x, to.x);
    const down = crossings(this.rowOf(cell), this.rows, from.y, to.y);
    const tie = CORNER / Math.hypot(to.x - from.x, to.y - from.y);
    const entered = [];
    while (across.shares.length + down.shares.length > 0) {
      const sideways = across.shares[0] <= (down.shares[0] ?? Infinity) + tie;
      (sideways ? across : down).shares.shift();
      cell += sideways ? across.way : this.columns * down.way;
      entered.push(cell);
    }
    return entered;
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  cellsBetween(from, to) {
    return this.cellsEntered(from, this.centerOf(from), this.centerOf(to));
  }
}
