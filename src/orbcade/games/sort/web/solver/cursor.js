// Filling tubes as one types text: each ball goes where the cursor is, and the cursor moves on.

/**
 * @typedef {{tube: number, height: number}} Cursor On a ball, or on the first free place of a tube.
 * @typedef {{tubes: string[], cursor: Cursor}} Edit
 */

/**
 * The place for a cursor that is nearest to the one asked for.
 * @param {string[]} tubes
 * @param {number} capacity
 * @param {Cursor} wanted
 * @returns {Cursor}
 */
export function nearest(tubes, capacity, wanted) {
  const tube = Math.min(wanted.tube, tubes.length - 1);
  const balls = tubes[tube].length;
  return { tube, height: Math.min(wanted.height, balls < capacity ? balls : balls - 1) };
}

/**
 * The first free place from a tube on, going round; or, with none, the top of that tube.
 * @param {string[]} tubes
 * @param {number} capacity
 * @param {number} from
 */
export function freePlace(tubes, capacity, from) {
  const order = tubes.map((_, step) => (from + step) % tubes.length);
  const tube = order.find((index) => tubes[index].length < capacity) ?? from;
  return nearest(tubes, capacity, { tube, height: capacity });
}

/**
 * Put a ball at the cursor, in place of any that is there. Filling the last place adds a tube,
 * so that the next ball overwrites nothing.
 * @param {Edit} before
 * @param {number} capacity
 * @param {string} letter
 * @param {number} mostTubes
 * @returns {Edit}
 */
export function write({ tubes, cursor: { tube, height } }, capacity, letter, mostTubes) {
  const balls = tubes[tube];
  const after = tubes.with(tube, balls.slice(0, height) + letter + balls.slice(height + 1));
  if (after.length < mostTubes && after.every((each) => each.length >= capacity)) after.push("");
  const isTop = height + 1 >= capacity;
  return {
    tubes: after,
    cursor: isTop ? freePlace(after, capacity, tube) : { tube, height: height + 1 },
  };
}

/**
 * Take out the ball at the cursor, or else the one before it.
 * @param {Edit} before
 * @returns {Edit | null} Nothing if there is neither.
 */
export function erase({ tubes, cursor }) {
  const tube = tubes.findLastIndex((balls, index) => balls && index <= cursor.tube);
  if (tube < 0) return null;
  const balls = tubes[tube];
  const height = Math.min(tube === cursor.tube ? cursor.height : balls.length, balls.length - 1);
  const left = balls.slice(0, height) + balls.slice(height + 1);
  return { tubes: tubes.with(tube, left), cursor: { tube, height: left.length } };
}
