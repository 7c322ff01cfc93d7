// Chain Duel's theme and effects.

import { buzz, chime, noise, tone } from "/shell/sound.js";

/** @type {import("/shell/music.js").Theme} */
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
  shift: () => tone({ note: 74, seconds: 0.035, volume: 0.08, wave: "triangle" }),
  turn: () => tone({ note: 79, glideTo: 86, seconds: 0.06, volume: 0.1 }),
  blocked: () => tone({ note: 50, seconds: 0.05, volume: 0.14, wave: "triangle" }),
  /** @param {boolean} isLast */
  count: (isLast) => tone({ note: isLast ? 84 : 72, seconds: isLast ? 0.45 : 0.14, volume: 0.22 }),
  attack: () => tone({ note: 64, glideTo: 91, seconds: 0.3, volume: 0.12, wave: "triangle" }),
  faster() {
    for (const [index, note] of [72, 76, 81].entries()) {
      tone({ note, delay: index * 0.06, seconds: 0.1, volume: 0.12, wave: "square" });
    }
  },
};

/**
 * @param {import("../field/scenes.js").Cue} cue
 * @param {boolean} isNear The far field is quieter, and never vibrates.
 */
export function playCue(cue, isNear) {
  const loudness = isNear ? 1 : 0.4;
  if (cue.name === "land") {
    tone({ note: 55, glideTo: 45, seconds: 0.09, volume: 0.28 * loudness });
  } else if (cue.name === "burst") {
    noise({ hertz: 2400, seconds: 0.14, volume: 0.25 * loudness });
    if (isNear) chime(cue.count - 1);
    else tone({ note: 53 + 2 * cue.count, seconds: 0.3, volume: 0.16, wave: "triangle" });
    if (isNear) buzz(12);
  } else {
    const weight = Math.min(0.4 + cue.count / 20, 1);
    noise({ hertz: 140, seconds: 0.35 * weight, volume: 0.9 * weight * loudness });
    tone({ note: 40, glideTo: 28, seconds: 0.3, volume: 0.5 * weight * loudness });
    if (isNear) buzz(Math.round(70 * weight));
  }
}
