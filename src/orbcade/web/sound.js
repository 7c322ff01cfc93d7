// Synthesized effects, and haptics.

import { audible, noiseSource, toneInto, voiceInto } from "./audio.js";
import { preference } from "./preferences.js";

/** @import { Tone, Voice } from "./audio.js" */

const PENTATONIC = [0, 2, 4, 7, 9];

/** @param {Tone} sound */
export function tone(sound) {
  const output = audible("effects");
  if (output) toneInto(output, sound);
}

/**
 * Filtered noise: a thud when low, a burst when high.
 * @param {Voice & {hertz: number}} sound
 */
export function noise(sound) {
  const output = audible("effects");
  if (!output) return;
  const { context } = output;
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: sound.hertz });
  filter.connect(output);
  voiceInto(noiseSource(context), filter, sound);
}

/**
 * A glassy note that climbs a scale with `step`, for combos and chains.
 * @param {number} step From 0.
 * @param {number} [delay] In seconds.
 */
export function chime(step, delay = 0) {
  const degree = Math.min(step, 14);
  const note = 67 + 12 * Math.floor(degree / 5) + PENTATONIC[degree % 5];
  tone({ note, delay, seconds: 0.5, volume: 0.32 });
  tone({ note: note + 19, delay, seconds: 0.16, volume: 0.07 });
}

/**
 * @param {number[]} notes
 * @param {number} gap Seconds between them.
 */
function phrase(notes, gap) {
  notes.forEach((note, index) => {
    const seconds = index === notes.length - 1 ? 1.1 : 0.35;
    tone({ note, delay: index * gap, seconds, wave: "triangle" });
    tone({ note: note - 12, delay: index * gap, seconds, volume: 0.15 });
  });
}

/** @param {number | number[]} pattern Milliseconds on, off, on... */
export function buzz(pattern) {
  if (preference("haptics", true) && navigator.userActivation?.hasBeenActive) {
    // compat: api.Navigator.vibrate, since it is called only where it exists.
    navigator.vibrate?.(pattern);
  }
}

/** The sounds that mean the same in every game. */
export const cues = {
  tap: () => tone({ note: 79, glideTo: 83, seconds: 0.06, volume: 0.16 }),
  refuse() {
    tone({ note: 48, glideTo: 43, seconds: 0.16, wave: "triangle", volume: 0.4 });
    buzz([20, 40, 20]);
  },
  win() {
    phrase([72, 76, 79, 84, 79, 88], 0.1);
    buzz([30, 50, 30, 50, 90]);
  },
  lose() {
    phrase([67, 63, 60, 55], 0.22);
    buzz(160);
  },
};
