// Orb Battle's effects.

import { buzz, chime, noise, tone } from "shell/sound.js";

/** @param {number[]} notes */
function arpeggio(notes, volume = 0.2) {
  notes.forEach((note, index) => {
    tone({ note, delay: index * 0.07, seconds: 0.4, wave: "triangle", volume });
  });
}

export const sounds = {
  lift: () => tone({ note: 72, glideTo: 79, seconds: 0.09, volume: 0.18 }),
  /** @param {number} count */
  swap(count) {
    tone({ note: 81 + 2 * (count % 2), seconds: 0.05, wave: "triangle", volume: 0.14 });
    buzz(6);
  },
  drop: () => tone({ note: 67, glideTo: 60, seconds: 0.1, volume: 0.2 }),
  hurry() {
    for (const delay of [0, 0.5, 1]) tone({ note: 93, delay, seconds: 0.08, volume: 0.16 });
  },
  /** @param {number} count */
  combo(count) {
    chime(count - 1);
    buzz(12);
  },
  /** @param {number} rank From 1. */
  praise: (rank) => arpeggio([76, 81, 84, 88, 93, 96].slice(0, 2 + rank), 0.12),
  land: () => noise({ hertz: 320, seconds: 0.07, volume: 0.25 }),
  strike() {
    noise({ hertz: 1400, seconds: 0.2, volume: 0.5 });
    tone({ note: 55, glideTo: 36, seconds: 0.25, volume: 0.4 });
  },
  blocked() {
    for (const note of [88, 89]) tone({ note, seconds: 0.3, wave: "square", volume: 0.06 });
  },
  heal: () => arpeggio([76, 81, 88], 0.12),
  hurt() {
    noise({ hertz: 180, seconds: 0.35, volume: 0.8 });
    tone({ note: 43, glideTo: 28, seconds: 0.4, wave: "sawtooth", volume: 0.25 });
    buzz(70);
  },
  shift: () => tone({ note: 76, glideTo: 88, seconds: 0.3, volume: 0.15 }),
  defeat: () => arpeggio([69, 73, 76, 81]),
  arrive: () => arpeggio([45, 52, 48], 0.3),
};
