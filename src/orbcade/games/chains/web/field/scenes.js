// What a field looks like partway through something. A scene is a pure function of its progress,
// so that it can be paused, slowed, or joined late.

import { HEIGHT, PARTNER_OFFSETS } from "../geometry.js";

/**
 * @import { Cell, Field, Landing, Step } from "../types.js"
 *
 * @typedef {object} Ball
 * @property {number} column
 * @property {number} row
 * @property {string} color
 * @property {boolean} [loose] In the air, and so fused with nothing.
 * @property {number} [squash] From 0 to 1.
 * @property {number} [glow] From 0 to 1.
 * @property {import("./faces.js").Mood} [mood] Calm unless given.
 * @property {number} [glance] How far its face is to the right, in cells.
 *
 * @typedef {object} Burst
 * @property {Step} step
 * @property {number} count The step's number in its chain, from 1.
 * @property {number} age From 0 to 1.
 *
 * @typedef {{balls: Ball[], burst?: Burst}} Picture
 * @typedef {{name: "land"} | {name: "burst" | "thud", count: number}} Cue
 * @typedef {{draw: (progress: number) => Picture, cue: Cue, cueAt: number}} Scene
 */

export const BURST_AT = 0.36;
const FALL_FROM = 0.52;
const FALL_UNTIL = 0.82;
const THUD_AT = 0.66;

/** How far `progress` is between two marks, from 0 to 1. */
const within = (/** @type {number} */ progress, from = 0, until = 1) =>
  Math.min(Math.max((progress - from) / (until - from), 0), 1);

/** @param {Field} field @returns {Ball[]} */
export function ballsOf(field) {
  return field.flatMap((balls, column) => [...balls].map((color, row) => ({ column, row, color })));
}

/**
 * A ball that falls between two marks of a scene, and squashes for the rest of it.
 * @param {Ball} ball Where it ends. @param {number} rows How far it falls.
 * @param {number} progress @param {number} from @param {number} until
 * @returns {Ball}
 */
function dropped(ball, rows, progress, from, until) {
  if (progress >= until) return { ...ball, squash: Math.sin(Math.PI * within(progress, until)) };
  return { ...ball, row: ball.row + rows * (1 - within(progress, from, until) ** 2), loose: true };
}

/** @param {Landing} landing @returns {Scene} */
export function landingScene({ field, pivot, turn, cells }) {
  const lockedRows = [pivot[1], pivot[1] + PARTNER_OFFSETS[turn][1]];
  /** @param {number} progress */
  const draw = (progress) => ({
    balls: ballsOf(field).map((ball) => {
      const index = cells.findIndex(([column, row]) => column === ball.column && row === ball.row);
      if (index < 0) return ball;
      const rows = lockedRows[index] - ball.row;
      return dropped(ball, rows, progress, 0, Math.min(rows * 0.3, 0.6));
    }),
  });
  return { draw, cue: { name: "land" }, cueAt: 0 };
}

/**
 * The groups swell with light and burst, and then the rest falls.
 * @param {Field} before @param {Step} step @param {number} count
 * @returns {Scene}
 */
export function popScene(before, step, count) {
  const gone = [...step.groups.flatMap((group) => group.cells), ...step.cleared];
  const balls = ballsOf(before).map((ball) => ({
    ball,
    pops: gone.some(([column, row]) => column === ball.column && row === ball.row),
    falls: gone.filter(([column, row]) => column === ball.column && row < ball.row).length,
  }));
  /** @param {number} progress @returns {Picture} */
  const draw = (progress) => {
    if (progress < BURST_AT) {
      const glow = within(progress, 0, BURST_AT);
      return { balls: balls.map(({ ball, pops }) => (pops ? { ...ball, glow } : ball)) };
    }
    const left = balls
      .filter(({ pops }) => !pops)
      .map(({ ball, falls }) =>
        falls
          ? dropped({ ...ball, row: ball.row - falls }, falls, progress, FALL_FROM, FALL_UNTIL)
          : ball,
      );
    return { balls: left, burst: { step, count, age: within(progress, BURST_AT) } };
  };
  return { draw, cue: { name: "burst", count }, cueAt: BURST_AT };
}

/** @param {Field} before @param {Field} after @returns {Scene} */
export function garbageScene(before, after) {
  const balls = ballsOf(after);
  /** @param {number} progress */
  const draw = (progress) => ({
    balls: balls.map((ball) => {
      const stood = before[ball.column].length;
      return ball.row < stood ? ball : dropped(ball, HEIGHT + 1 - stood, progress, 0, THUD_AT);
    }),
  });
  const count = balls.length - before.join("").length;
  return { draw, cue: { name: "thud", count }, cueAt: THUD_AT };
}

/**
 * Where a pair would come to rest. The server's landing replaces this when it arrives.
 * @param {Field} field @param {{column: number, turn: number}} pose
 * @returns {Cell[]}
 */
export function landingCells(field, { column, turn }) {
  const [across, up] = PARTNER_OFFSETS[turn];
  return [
    [column, field[column].length + Number(up < 0)],
    [column + across, field[column + across].length + Number(up > 0)],
  ];
}

/**
 * @param {Field} field @param {string} colors
 * @param {{at: number, column: number, row: number, turn: number, hidden_rows: number}} pair As it locked.
 * @returns {Landing}
 */
export function guessLanding(field, colors, pair) {
  const cells = landingCells(field, pair);
  const placed = field.map((balls) => [...balls]);
  cells.forEach(([column, row], index) => {
    if (row < HEIGHT + pair.hidden_rows) placed[column][row] = colors[index];
  });
  const { at, column, row, turn } = pair;
  return { at, colors, turn, cells, pivot: [column, row], field: placed.map((b) => b.join("")) };
}
