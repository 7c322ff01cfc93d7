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
  return balls.map(({ column, row, color, loose = false, squash = 0, glow = 0 }) => {
    /** @type {Ball["mood"]} */
    let mood = "calm";
    if (squash > SQUINTS_AT) mood = "squint";
    else if (glow || (!loose && row >= panicRow)) mood = "panic";
    else if (beat !== null && blinks(column, row, beat)) mood = "blink";
    const trembles = mood === "panic" && beat !== null;
    const glance = trembles ? TREMBLE * ((beat + column + row) % 2 ? 1 : -1) : 0;
    return { column, row, color, loose, squash, glow, mood, glance };
  });
}
