// The glasswork inside each marble. Two colors share a pattern, one in light strands and one in dark.

import { dots, oval } from "shell/drawing.js";

/** @import { Layer } from "shell/drawing.js" */

/** @param {number} count @param {Layer} layer Repeated evenly around the center. */
const around = (count, layer) =>
  Array.from({ length: count }, (_, index) => ({ ...layer, turn: (360 * index) / count }));

/**
 * Each takes the paint of its main strands, and that of the finer ones.
 * @type {Record<string, (main: string, fine: string) => Layer[]>}
 */
const PATTERNS = {
  catsEye: (main, fine) => [
    { d: "M-34 34C-44-18 4-2 34-34C42 16-2 4-34 34z", fill: fine, opacity: 0.6, turn: -24 },
    { d: "M-34 34C-36-14 8-4 34-34C34 14-6 4-34 34z", fill: main },
    { d: "M-34 34C-18 0 18 0 34-34", stroke: "base", width: 2.5 },
  ],
  spiral: (main, fine) => {
    const d = "M2 0a6 6 0 0 0-12 0a14 14 0 0 0 28 0a23 23 0 0 0-46 0a33 33 0 0 0 30 34";
    return [
      { d, stroke: fine, width: 12, opacity: 0.45, turn: 20 },
      { d, stroke: main, width: 6.5, turn: 20 },
    ];
  },
  pinwheel: (main, fine) => [
    ...around(3, { d: "M0 0C-26 0-44-14-40-34C-30-16-14-10 0 0z", fill: fine, opacity: 0.6 }),
    ...around(3, { d: "M0 0C-22-10-20-40 6-48C-4-32 10-16 0 0z", fill: main }),
  ],
  ribbons: (main, fine) => [
    { d: "M-50-4C-24-28 0 2 50-22M-50 20C-24-4 0 26 50 2", stroke: main, width: 8, turn: 8 },
    { d: "M-50-17C-24-41 0-11 50-35M-50 33C-24 9 0 39 50 15", stroke: fine, turn: 8 },
  ],
  confetti: (main, fine) => [
    {
      d: dots([-2, -4, 8], [22, -20, 6], [-26, 4, 6.5], [-10, 25, 6], [24, 4, 4.5], [0, -29, 4]),
      fill: main,
    },
    { d: dots([-18, -14, 3], [9, 14, 3], [-29, 23, 3], [37, -8, 2.5], [4, 38, 3]), fill: fine },
  ],
  onionskin: (main, fine) => [
    {
      d: "M0-50C-42-26-42 26 0 50C-26 24-26-24 0-50C42-26 42 26 0 50C26 24 26-24 0-50z",
      fill: main,
      turn: -28,
    },
    { d: "M0-50C-7-20-7 20 0 50C7 20 7-20 0-50z", fill: main, turn: -28 },
    { d: "M0-50C-17-24-17 24 0 50C17 24 17-24 0-50z", stroke: fine, width: 1.5, turn: -28 },
  ],
  flower: (main, fine) => [
    ...around(6, { d: oval(0, -19, 7.5, 12), fill: main }),
    { d: oval(0, 0, 5.5), fill: fine },
  ],
  bullseye: (main, fine) => [
    { d: oval(-3, -3, 25, 23), stroke: main, width: 7 },
    { d: oval(-4, -4, 9), fill: main },
    { d: oval(-2, -2, 36, 34), stroke: fine, width: 2.5 },
  ],
};

/** @param {keyof typeof PATTERNS} pattern */
const milky = (pattern) => PATTERNS[pattern]("#ffffffe0", "light");
/** @param {keyof typeof PATTERNS} pattern */
const smoky = (pattern) => PATTERNS[pattern]("dark", "#ffffff");

/** @type {Record<import("shell/orbs.js").OrbName, Layer[]>} */
export const GLASSWORK = {
  orange: milky("catsEye"),
  blue: milky("spiral"),
  green: milky("pinwheel"),
  yellow: smoky("onionskin"),
  purple: milky("confetti"),
  red: milky("ribbons"),
  cyan: smoky("ribbons"),
  pink: smoky("flower"),
  white: smoky("catsEye"),
  brown: milky("bullseye"),
  lime: smoky("confetti"),
  teal: milky("onionskin"),
  navy: milky("flower"),
  magenta: PATTERNS.spiral("#4d0548", "light"),
  gray: PATTERNS.pinwheel("#1d2030", "light"),
  olive: PATTERNS.bullseye("#2e2c05", "light"),
};
