// Cells and points. A point is measured in cells from the board's top left corner.

/** @typedef {{x: number, y: number}} Point */

export const SIDE = 6;

/** How far past an edge a finger must go before it has left its cell. */
const DEAD_ZONE = 0.12;
/** A line that passes this close to a corner crosses it exactly. */
const CORNER = 0.03;

/** @param {number} cell A negative one is above the board. */
export const rowOf = (cell) => Math.floor(cell / SIDE);

/** @param {number} cell */
export const columnOf = (cell) => cell - SIDE * rowOf(cell);

/** @param {number} cell */
export const centerOf = (cell) => ({ x: columnOf(cell) + 0.5, y: rowOf(cell) + 0.5 });

/** @param {Point} point Beyond the board, a finger counts as just inside its edge. */
export function onBoard({ x, y }) {
  const clamp = (/** @type {number} */ along) => Math.min(Math.max(along, CORNER), SIDE - CORNER);
  return { x: clamp(x), y: clamp(y) };
}

/** @param {Point} point */
export function cellAt(point) {
  const { x, y } = onBoard(point);
  return SIDE * Math.floor(y) + Math.floor(x);
}

/**
 * The edges that a finger crosses along one axis, each as the share of its way at which it does.
 * @param {number} lane The row or column that the orb is in.
 * @param {number} from
 * @param {number} to
 */
function crossings(lane, from, to) {
  const way = to > lane + 0.5 ? 1 : -1;
  const shares = [];
  for (let edge = lane + (way + 1) / 2; edge > 0 && edge < SIDE; edge += way) {
    if ((to - edge) * way <= DEAD_ZONE) break;
    shares.push(to === from ? 0 : (edge - from) / (to - from));
  }
  return { way, shares };
}

/**
 * Every cell that the orb enters while the finger moves in a straight line, in order.
 * @param {number} cell Where the orb is.
 * @param {Point} from
 * @param {Point} to
 */
export function cellsEntered(cell, from, to) {
  const across = crossings(columnOf(cell), from.x, to.x);
  const down = crossings(rowOf(cell), from.y, to.y);
  const tie = CORNER / Math.hypot(to.x - from.x, to.y - from.y);
  const entered = [];
  while (across.shares.length + down.shares.length > 0) {
    const sideways = across.shares[0] <= (down.shares[0] ?? Infinity) + tie;
    (sideways ? across : down).shares.shift();
    cell += sideways ? across.way : SIDE * down.way;
    entered.push(cell);
  }
  return entered;
}

/**
 * @param {number} from
 * @param {number} to
 */
export const cellsBetween = (from, to) => cellsEntered(from, centerOf(from), centerOf(to));
