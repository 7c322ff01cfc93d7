// The path of a ball from one tube to another: up and out, over in an arc, down, and a bounce.

/** @typedef {{x: number, y: number}} Point Relative to where the ball comes to rest. */

export const FLIGHT_MS = 440;
/** Balls that leave together follow each other by this much. */
export const SPACING_MS = 70;
/** The part of the flight after which the ball first touches down. */
export const TOUCHDOWN = 0.76;

const ARC_SAMPLES = 10;
const NEARER = 0.3;

/** @param {Point} point */
const at = ({ x, y }) => `translate(${x}px, ${y}px)`;

/**
 * @param {Point} start Where the ball is now.
 * @param {Point} exit Where it clears its tube; the same, if it already has.
 * @param {number} entry The height from which it drops into the other.
 * @param {number} size The ball's.
 * @returns {Keyframe[]}
 */
export function flight(start, exit, entry, size) {
  const [out, over] = [start.y - exit.y > size / 2 ? 0.18 : 0.01, 0.54];
  const rise = Math.min(Math.abs(exit.x) * 0.22, size * 0.8);
  // Between rows it swings out and toward the player, or it would seem to sink through a tube.
  const changesRow = Math.abs(entry - exit.y) > 2 * size;
  const swing = changesRow && Math.abs(exit.x) < size ? size : 0;
  const arc = Array.from({ length: ARC_SAMPLES + 1 }, (_, sample) => {
    const time = sample / ARC_SAMPLES;
    const along = time * time * (3 - 2 * time);
    const bulge = 4 * time * (1 - time);
    const x = exit.x * (1 - along) + swing * Math.sqrt(bulge);
    const y = exit.y + (entry - exit.y) * along - rise * bulge;
    const easing = sample === ARC_SAMPLES ? "cubic-bezier(0.4, 0.1, 0.9, 0.6)" : "linear";
    return {
      transform: `${at({ x, y })} scale(${changesRow ? 1 + NEARER * bulge : 1})`,
      offset: out + (over - out) * time,
      easing,
    };
  });
  const squashed = `${at({ x: 0, y: size * 0.06 })} scale(1.08, 0.88)`;
  return [
    { transform: at(start), offset: 0 },
    ...arc,
    { transform: `${at({ x: 0, y: 0 })} scale(0.96, 1.04)`, offset: TOUCHDOWN },
    { transform: squashed, offset: 0.81, easing: "ease-out" },
    { transform: `${at({ x: 0, y: -size * 0.14 })} scale(1)`, offset: 0.9, easing: "ease-in" },
    { transform: `${at({ x: 0, y: 0 })} scale(1)` },
  ];
}
