// Wrapping tubes into the rows that give the largest balls. Lengths are in ball widths.

/** Above and below a tube's balls: room for a lifted ball, the glass and the shelf. */
const TRIM = 2.3;
const NARROWEST = 1.56;
const WIDEST = 2.1;
const MOST_ROWS = 4;

/**
 * @param {number} count
 * @param {number} capacity
 * @param {number} width In pixels, like the result.
 * @param {number} height
 */
export function fitTubes(count, capacity, width, height) {
  let best = { ball: 0, cell: 0, columns: count };
  for (let rows = 1; rows <= MOST_ROWS; rows++) {
    const columns = Math.ceil(count / rows);
    const [across, tall] = [Math.floor(width / columns), height / rows / (capacity + TRIM)];
    const ball = Math.floor(Math.min(across / NARROWEST, tall, Math.max(height / 7.5, 56)));
    const cell = Math.min(across, Math.max(Math.floor(ball * WIDEST), 48));
    if (ball > best.ball) best = { ball, cell, columns };
  }
  return best;
}
