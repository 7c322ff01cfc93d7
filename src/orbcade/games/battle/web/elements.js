// What is inside each orb: an aura that fills the glass, and a motif that bold shapes replace.

import { dots, oval, star } from "shell/drawing.js";

/** @import { Layer } from "shell/drawing.js" */

const WHITE = "#ffffff";

/** @param {number} x @param {number} y @param {number} size */
const twinkle = (x, y, size) => star(4, [size, size / 3], x, y);

/** @type {Record<string, {aura: Layer[], motif: Layer[]}>} By letter. */
export const ELEMENTS = {
  E: {
    aura: [
      {
        d: "M-50-14Q-38-6-39-24Q-24-6-30 14Q-12 30 0 26Q16 30 30 12Q26-8 38-22Q39-4 50-10V50H-50z",
        fill: "#d92d0a",
        opacity: 0.8,
      },
      { d: dots([24, -28, 2.6], [-24, -27, 2], [35, -2, 1.8], [-37, 8, 2.2]), fill: "#ffe98a" },
    ],
    motif: [
      {
        d: "M3-39C5-23 26-15 26 8A26 26 0 0 1-26 8C-26-2-21-9-18-19C-13-15-11-11-10-6C-13-19-7-32 3-39z",
        fill: "#ffc82e",
        stroke: "#a32504",
      },
      { d: "M2-9C4 3 15 7 15 18A15 13 0 0 1-15 18C-15 9-2 4 2-9z", fill: "#fffbe0" },
    ],
  },
  T: {
    aura: [
      { d: "M-50 20Q-36 8-22 20T6 22T50 14V50H-50z", fill: "#0f45c2" },
      { d: dots([33, -18, 3], [38, -4, 2], [-35, -10, 2.2]), fill: "#d6f6ff" },
    ],
    motif: [
      {
        d: "M-52 20C-32 18-34-28 0-30C18-31 30-18 26-5C21-12 10-13 7-4C3 8 18 18 52 8V52H-52z",
        fill: "#effcff",
        stroke: "#0c2f8f",
      },
      { d: "M-52 29C-26 28-26-16-1-20C-14-4-8 30 52 17V52H-52z", fill: "#55c4ff" },
      { d: "M-52 38C-34 38-22 24-16 8C-10 28 14 32 52 26V52H-52z", fill: "#1767e6" },
    ],
  },
  V: {
    aura: [
      { d: star(10, [56, 24]), fill: "#fff7b8", opacity: 0.7 },
      { d: "M-42-6l8 3-4 7 9 3M42 2l-8-4 5-6-9-5", stroke: "#d97b00", width: 2.6 },
    ],
    motif: [
      { d: "M13-38-23 7H-4L-12 38 24-10H5z", fill: "#6b3500", stroke: "#6b3500", width: 8 },
      { d: "M13-38-23 7H-4L-12 38 24-10H5z", fill: WHITE },
      { d: "M-4 7-12 38 24-10H13z", fill: "#ffe45c" },
    ],
  },
  D: {
    aura: [
      { d: oval(0, -4, 44), fill: "#2c0c6e", opacity: 0.62 },
      { d: "M-50 26q8-12 20-3q10-8 19 3q12-6 20 4q16-10 41-6V50H-50z", fill: "#a45cf5" },
      { d: twinkle(31, -16, 6) + dots([-36, -8, 1.6], [12, -37, 1.6], [38, 6, 1.4]), fill: WHITE },
    ],
    motif: [
      { d: "M0-32A30 30 0 1 0 26 12A26 26 0 0 1 0-32z", fill: "#fff0c4", stroke: "#2c0c6e" },
      { d: dots([-21, 2, 3.6], [-9, 17, 2.8], [-17, -13, 2]), fill: "#e6c690" },
      { d: twinkle(12, -10, 10), fill: WHITE },
    ],
  },
  L: {
    aura: [
      {
        d: "M-50 4q14 2 16 20q6-4 10 12q10-4 16 6q14-12 24-6q4-16 16-16q2-16 18-20V50H-50z",
        fill: "#087238",
      },
      { d: dots([-33, -16, 2.2], [37, -2, 1.8], [-2, -38, 1.6]), fill: "#e4ffb0" },
    ],
    motif: [
      { d: "M27-29C-12-33-36-10-22 21C8 36 33 10 27-29z", fill: "#d8fb8c", stroke: "#064d27" },
      { d: "M25.5-27C30 9 8 33-21 20z", fill: "#8fdc4e" },
      { d: "M-29 29 15-16M-11 11V-9M-11 11H9M1-2V-17M1-2H16", stroke: "#064d27" },
    ],
  },
  S: {
    aura: [
      { d: star(12, [56, 30]), fill: "#ffe3f2", opacity: 0.55 },
      { d: twinkle(28, -25, 7) + twinkle(-32, 19, 5), fill: WHITE },
    ],
    motif: [
      { d: star(5, [31, 15]), fill: "#a82a72", stroke: "#a82a72", width: 12 },
      { d: star(5, [31, 15]), fill: "#fff6d6", stroke: "#fff6d6", width: 6 },
      { d: star(5, [15, 7]), fill: "#ffc94d", stroke: "#ffc94d" },
    ],
  },
  J: {
    aura: [
      { d: oval(0, 0, 41), stroke: "#8790b5", width: 2 },
      { d: dots([0, -41, 3], [41, 0, 3], [0, 41, 3], [-41, 0, 3]), fill: "#59628a" },
    ],
    motif: [
      { d: star(8, [31, 31, 22, 22]), fill: "#59628a", stroke: "#2b3154", turn: -6 },
      { d: oval(0, 0, 10), fill: "#e9edf8", stroke: "#2b3154" },
    ],
  },
  P: {
    aura: [
      { d: "M-50 24q12-10 24 0t26 2t26-2t24-2V50H-50z", fill: "#03393d" },
      { d: dots([-32, -4, 5], [29, -18, 6], [36, 4, 3]), stroke: "#b9ff7a", width: 2 },
    ],
    motif: [
      {
        d: "M-7-29V-11L-24 19Q-28 29-17 29H17Q28 29 24 19L7-11V-29z",
        fill: "#e3fff6",
        stroke: "#022a2e",
      },
      { d: "M-13 5H13L21 20Q23 26 16 26H-16Q-23 26-21 20z", fill: "#79dd2a" },
      { d: "M-11-36H11V-28H-11z", fill: "#d9a05b", stroke: "#022a2e" },
      { d: dots([-6, 17, 3.4], [6, 12, 2.4]), fill: "#e3fff6" },
    ],
  },
  M: {
    aura: [
      { d: star(9, [54, 32]), fill: "#5c0657", opacity: 0.75 },
      { d: dots([-36, 14, 2.4], [34, -22, 2.4]), fill: "#ffc2f6" },
    ],
    motif: [
      {
        d: "M0-31C18-31 28-19 28-5C28 6 22 12 15 15V28H-15V15C-22 12-28 6-28-5C-28-19-18-31 0-31z",
        fill: "#fff0fb",
        stroke: "#3d033a",
      },
      { d: `${oval(-12, -4, 8, 9)}${oval(12, -4, 8, 9)}M0 5l4 8h-8z`, fill: "#3d033a" },
      { d: "M-5 20v8M5 20v8", stroke: "#3d033a" },
    ],
  },
  X: {
    aura: [{ d: star(9, [50, 34]), fill: "#e8a04c", opacity: 0.75 }],
    motif: [
      { d: "M10-14 17-22", stroke: "#16131f", width: 13 },
      { d: oval(-4, 7, 26), fill: "#2a2738", stroke: "#0d0b14" },
      { d: "M-21 4A18 18 0 0 1-8-10", stroke: "#aab0cc", width: 4.5 },
      { d: star(7, [13, 6], 23, -27), fill: "#fff3a0", stroke: "#f5680f", width: 2 },
    ],
  },
};
