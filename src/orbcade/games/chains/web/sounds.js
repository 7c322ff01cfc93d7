// The sounds of steering a pair, and of a field.

import { buzz, chime, noise, tone } from "shell/sound.js";

export const steeringSounds = {
  shift: () => tone({ note: 74, seconds: 0.035, volume: 0.08, wave: "triangle" }),
  turn: () => tone({ note: 79, glideTo: 86, seconds: 0.06, volume: 0.1 }),
  blocked: () => tone({ note: 50, seconds: 0.05, volume: 0.14, wave: "triangle" }),
};

/**
 * @param {import("./field/scenes.js").Cue} cue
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
