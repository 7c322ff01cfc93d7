// Chain Duel's effects.

import { tone } from "shell/sound.js";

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
