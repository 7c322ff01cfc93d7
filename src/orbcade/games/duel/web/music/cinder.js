// Cinder's volcano: a fast riff over pounding drums, in threes and twos.

/** @type {import("shell/music/score.js").Score} */
export const CINDER = {
  key: "E phrygian",
  accidentals: "G#",
  meter: "4/4",
  beatsAMinute: 148,
  echo: 0.18,
  trimDb: 3.2,
  sections: {
    riff: `
      [Em] E4 - - G4 - - B4 -      [F] C5 - - A4 - - F4 -
      [Em] E4 - - G4 - - B4 C5     [Em] B4 - - .
      [Am] A4 - - C5 - - E5 -      [G] D5 - - B4 - - G4 -
      [F] A4 - C5 A4 G4 - F4 -     [Em] E4 - - .`,
    sparks: `
      [Em] E5 B4 E5 G5 - E5 F5 E5  [F] F5 C5 F5 A5 - F5 G5 F5
      [Em] E5 B4 E5 G5 - E5 B5 -   [Em] G5 F5 E5 - - - . .
      [Am] A5 - E5 C5 A4 C5 E5 -   [G] G5 - D5 B4 G4 B4 D5 -
      [F] F5 E5 D5 C5 A4 - F5 -    [E] E5 - G#4 - B4 - . .`,
    blaze: `
      [Am] E5 - - A5               [G] G5 - - D5 - - B4 -
      [F] C5 - - F5                [E] E5 - - B4 - - G#4 -
      [Dm] A4 - D5 F5              [C] G5 - - E5 - - C5 -
      [F] F5 - - A5 - - F5 -       [E] G#5 - E5 .`,
    embers: `
      [Em] B4 - - -                [Fmaj7] A4 - E4 .
      [Em] G4 - - B4               [Dm] A4 - - .
      [Em] B4 - - E5               [Fmaj7] F5 - E5 C5
      [Dm] D5 - A4 D5              [F] C5 - F5 -`,
  },
  parts: {
    stabs: ["brass", "G3", "* . . * . . * . | * . . * . . . ."],
    smoke: ["strings", "G3", "*"],
    flicker: ["guitar", "C3", "1 5 8 1 5 8 10 8"],
    chug: ["buzzBass", "D2", "1 1 1 8 1 1 8 1 | 1 1 1 8 1 1 5 8"],
    heavy: ["buzzBass", "D2", "1 - - 1 - - 5 -"],
    drone: ["bass", "D2", "1"],
    toms: "kt . . t . . t . | kt . . t . t s .",
    drive: "k h s k h k s h | k h s k h k s s",
    eruption: "s . s s t . t t s s t t k . s s",
  },
  form: [
    { play: "riff", bars: 4, over: "stabs flicker heavy toms", fill: "eruption" },
    { play: "riff", lead: "brass", over: "chug toms" },
    { play: "sparks", lead: "guitar", over: "stabs chug drive", fill: "eruption" },
    { play: "blaze", lead: "brass", over: "flicker chug drive" },
    { play: "riff", lead: "organ", octave: 1, second: "brass", over: "heavy drive" },
    { play: "embers", lead: "horn", over: "flicker drone" },
    { play: "embers", lead: "flute", second: "horn", over: "heavy toms", fill: "eruption" },
    { play: "sparks", lead: "brass", over: "smoke chug drive" },
    { play: "blaze", lead: "horn", octave: -1, over: "flicker heavy toms" },
    { play: "riff", over: "stabs smoke chug toms", fill: "eruption" },
    { play: "sparks", lead: "marimba", over: "smoke heavy toms" },
    { play: "embers", lead: "bell", over: "smoke drone", fill: "eruption" },
    { play: "riff", lead: "brass", second: "horn", transpose: 1, over: "flicker chug drive" },
    { play: "sparks", lead: "organ", transpose: 1, over: "stabs heavy drive", fill: "eruption" },
    { play: "blaze", lead: "brass", second: "organ", over: "smoke chug drive" },
    { play: "riff", lead: "guitar", over: "smoke drone toms" },
  ],
};
