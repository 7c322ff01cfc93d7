// Chain Duel's theme and effects.

import { tone } from "shell/sound.js";

/** @type {import("shell/music.js").Theme} */
export const THEME = {
  beatsAMinute: 112,
  chords: [
    [57, 60, 64],
    [53, 57, 60],
    [55, 60, 64],
    [55, 59, 62],
  ],
  // biome-ignore format: a bar a line
  melody: [
    76, null, 72, 76, null, 79, 76, null,
    77, null, 72, null, 69, 72, null, null,
    76, null, 72, 76, null, 79, 84, null,
    83, null, 79, null, 74, null, null, null,
    81, null, 79, 76, null, 72, 76, null,
    77, 76, 72, null, 69, null, 72, null,
    79, null, 76, 72, null, 76, 79, null,
    74, null, 71, 74, null, null, null, null,
  ],
};

export const sounds = {
  /** @param {boolean} isLast */
  count: (isLast) => tone({ note: isLast ? 84 : 72, seconds: isLast ? 0.45 : 0.14, volume: 0.22 }),
  attack: () => tone({ note: 64, glideTo: 91, seconds: 0.3, volume: 0.12, wave: "triangle" }),
  allClear() {
    for (const [index, note] of [79, 84, 88, 91].entries()) {
      tone({ note, delay: index * 0.07, seconds: 0.25, volume: 0.16, wave: "triangle" });
    }
  },
  faster() {
    for (const [index, note] of [72, 76, 81].entries()) {
      tone({ note, delay: index * 0.06, seconds: 0.1, volume: 0.12, wave: "square" });
    }
  },
};
