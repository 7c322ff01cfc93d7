// How each ball feels. Faces change on a slow beat, so that a field at rest is seldom redrawn.

import { ENTRY_COLUMN, WIDTH } from "../geometry.js";

/** @import { Ball } from "./scenes.js" */

export const BEAT_MS = 130;

/** Balls blink on one beat in so many, and then one ball in so many does. */
const [BLINKING_BEAT, BLINKING_BALL] = [4, 9];
/** A stack this high in the entry column, with the garbage that waits, is about to lose. */
const DANGEROUS_HEIGHT = 9;
/** The lowest row that panics, counted from 0: in a field that is in danger, and in any other. */
const PANIC_ROWS = { inDanger: 4, otherwise: 9 };
const SQUINTS_AT = 0.25;
const TREMBLE = 0.022;

/** @param {number} column @param {number} row @param {number} beat */
function blinks(column, row, beat) {
  if (beat % BLINKING_BEAT) return false;
  const scattered = Math.abs(Math.sin(column * 12.9898 + row * 78.233 + beat * 3.7)) * 43758;
  return Math.floor(scattered) % BLINKING_BALL === 0;
}

/**
 * @param {Ball[]} balls A whole field's.
 * @param {number} waiting Garbage above it.
 * @param {number | null} beat Null holds the faces still.
 * @returns {Ball[]}
 */
export function withMoods(balls, waiting, beat) {
  const stack = balls.filter(({ column }) => column === ENTRY_COLUMN).length;
  const isInDanger = stack + waiting / WIDTH >= DANGEROUS_HEIGHT;
  const panicRow = isInDanger ? PANIC_ROWS.inDanger : PANIC_ROWS.otherwise;
  return balls.map((ball) => {
    const { column, row, loose, squash = 0, glow } = ball;
    if (squash > SQUINTS_AT) return { ...ball, mood: "squint" };
    if (glow !== undefined || (!loose && row >= panicRow)) {
      const side = beat === null ? 0 : (-1) ** (beat + column + row);
      return { ...ball, mood: "panic", glance: side * TREMBLE };
    }
    return beat !== null && blinks(column, row, beat) ? { ...ball, mood: "blink" } : ball;
  });
}
