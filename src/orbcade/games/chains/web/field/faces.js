// The balls' faces. Each color has eyes of its own, so that it is known without its color.

import { dots, oval } from "shell/drawing.js";

/**
 * @import { Layer } from "shell/drawing.js"
 * @typedef {"calm" | "blink" | "squint" | "panic"} Mood
 *
 * @typedef {object} Face
 * @property {Layer[]} open Its eyes when calm.
 * @property {Layer[]} wide Its eyes in a panic.
 * @property {string} shut The line of its eyes in a blink.
 * @property {Layer[]} mouth When calm.
 */

/** @type {Mood[]} */
export const MOODS = ["calm", "blink", "squint", "panic"];

const [WHITE, INK, TONGUE] = ["#ffffff", "#1b1238", "#ff7d96"];

/** @param {string} d @returns {Layer} */
const whites = (d) => ({ d, fill: WHITE, stroke: INK, width: 2.6 });
/** @param {string} d @param {number} [width] @returns {Layer} */
const line = (d, width = 4) => ({ d, stroke: INK, width });

/** @param {number} radius @param {number[][]} centers @returns {Layer[]} */
const pupils = (radius, ...centers) => [
  { d: dots(...centers.map(([x, y]) => [x, y, radius])), fill: INK },
  {
    d: dots(...centers.map(([x, y]) => [x - radius / 3, y - radius / 2.6, radius / 2.9])),
    fill: WHITE,
  },
];

/** @param {number} apart @param {number} y @returns {Layer} */
const pinpoints = (apart, y) => ({ d: dots([-apart, y, 3.2], [apart, y, 3.2]), fill: INK });

/** @type {Record<string, Face>} By letter. */
const FACES = {
  // Sleepy, under heavy lids.
  P: {
    open: [
      whites("M-33 1H-5C-5 18-33 18-33 1zM33 1H5C5 18 33 18 33 1z"),
      { d: "M-24 1a6.5 8 0 0 0 13 0zM11 1a6.5 8 0 0 0 13 0z", fill: INK },
      { d: "M-33 1C-33-16-5-16-5 1zM33 1C33-16 5-16 5 1z", fill: "dark" },
      line("M-35 1H-4M35 1H4"),
    ],
    wide: [
      whites("M-33-8H-4V6C-4 19-33 19-33 6zM33-8H4V6C4 19 33 19 33 6z"),
      pinpoints(18, 4),
      line("M-35-8H-4M35-8H4", 5),
    ],
    shut: "M-33 5Q-19 12-5 5M33 5Q19 12 5 5",
    mouth: [line("M-6 26Q2 29 9 23", 3.4)],
  },
  // Round-eyed and wondering.
  B: {
    open: [whites(dots([-17, 1, 15.5], [17, 1, 15.5])), ...pupils(8.5, [-14, 2], [14, 2])],
    wide: [whites(dots([-18, 0, 17], [18, 0, 17])), pinpoints(17, 0)],
    shut: "M-30 2Q-17 14-4 2M30 2Q17 14 4 2",
    mouth: [{ d: oval(0, 27, 4.5, 5), fill: INK }],
  },
  // One eye and a grin.
  G: {
    open: [whites(oval(0, 1, 19, 17)), ...pupils(9.5, [0, 1])],
    wide: [whites(oval(0, 0, 22, 18)), pinpoints(0, 0)],
    shut: "M-18 1Q0 15 18 1",
    mouth: [
      { d: "M-18 22Q0 28 18 22Q14 36 0 36T-18 22z", fill: INK },
      { d: "M-10 24.5l3.5 6 4-5zM10 24.5l-3.5 6-4-5z", fill: WHITE },
    ],
  },
  // Bright, with dark button eyes.
  Y: {
    open: [
      { d: oval(-29, 17, 7.5, 5) + oval(29, 17, 7.5, 5), fill: "#ff8a4c", opacity: 0.75 },
      { d: oval(-17, 1, 7.5, 11.5) + oval(17, 1, 7.5, 11.5), fill: INK },
      { d: dots([-19, -4, 3.2], [15, -4, 3.2]), fill: WHITE },
    ],
    wide: [{ d: oval(-18, 0, 9, 13) + oval(18, 0, 9, 13), fill: WHITE, stroke: INK, width: 5 }],
    shut: "M-26 5Q-17-7-8 5M26 5Q17-7 8 5",
    mouth: [
      { d: "M-11 18H11Q10 32 0 32T-11 18z", fill: INK },
      { d: "M-6 29Q0 22 6 29Q0 33-6 29z", fill: TONGUE },
    ],
  },
  // Fierce, under slanted brows.
  O: {
    open: [
      whites("M-33-10-4 3C-6 20-38 18-33-10zM33-10 4 3C6 20 38 18 33-10z"),
      ...pupils(5.6, [-17, 5], [17, 5]),
      line("M-36-12-4 2M36-12 4 2", 5.5),
    ],
    wide: [
      whites("M-34-2-7-13C4 20-34 24-34-2zM34-2 7-13C-4 20 34 24 34-2z"),
      pinpoints(18, 3),
      line("M-37-2-8-14M37-2 8-14", 5.5),
    ],
    shut: "M-33-4-6 7M33-4 6 7",
    mouth: [{ d: "M4 26l4 7 3-8z", fill: WHITE }, line("M-11 24Q0 29 13 23", 3.4)],
  },
};

const SQUINT = [line("M-29-6-9 3-29 11M29-6 9 3 29 11", 5.5)];
const GRIMACE = [line("M-11 25l5.5-3 5.5 4 5.5-4 5.5 3", 3.4)];
const SWEAT = {
  d: "M33-34Q43-21 38-16T27-20Q28-26 33-34z",
  fill: "#d6f6ff",
  stroke: INK,
  width: 1.8,
};
const SCREAM = [
  { d: "M-12 35Q-11 21 0 21T12 35Q0 39-12 35z", fill: INK },
  { d: "M-7 35Q0 28 7 35Q0 37.5-7 35z", fill: TONGUE },
];

/**
 * @param {string} color @param {Mood} mood
 * @returns {{eyes: Layer[], mouth: Layer[]}}
 */
export function faceOf(color, mood) {
  const { open, wide, shut, mouth } = FACES[color];
  if (mood === "panic") return { eyes: [...wide, SWEAT], mouth: SCREAM };
  if (mood === "squint") return { eyes: SQUINT, mouth: GRIMACE };
  return { eyes: mood === "blink" ? [line(shut, 5)] : open, mouth };
}
