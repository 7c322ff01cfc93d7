// Nerissa's deep: long phrases that go out and come back, over a rolling harp.

/** @type {import("shell/music/score.js").Score} */
export const NERISSA = {
  key: "F# minor",
  meter: "9/8",
  beatsAMinute: 72,
  echo: 0.45,
  trimDb: 2.2,
  sections: {
    ebb: `
      [F#m] C#5 - - - - B4 A4 - B4 [Dmaj7] C#5 F#5 -
      [A] E5 - - - - D5 C#5 - A4   [E] B4 - .
      [F#m] C#5 - - - - B4 A4 - C#5  [Bm7] F#5 A5 F#5
      [C#m7] E5 - - C#5 - B4 G#4 - -  [F#m] F#4 - .`,
    flow: `
      [F#m] F#4 - A4 C#5 - - - - D5  [Dmaj7] C#5 A4 -
      [A] A4 - C#5 E5 - - - - F#5  [E] G#5 - .
      [Dmaj7] A5 - - - - G#5 F#5 - E5  [Bm7] D5 - E5 F#5 - - B4 - -
      [C#m7] C#5 - E5 G#5 - - E5 - -  [F#m] F#5 - .`,
    light: `
      [Dmaj7] F#5 - A5             [E] G#5 - - E5 - - B4 - C#5
      [Amaj7] E5 - G#5             [Dmaj7] F#5 - - D5 - - A4 - B4
      [Bm7] D5 F#5 B5              [F#m7] A5 - - - - G#5 E5 - -
      [Dmaj7] F#5 D5 A4            [C#sus] G#4 - .`,
  },
  parts: {
    current: ["harp", "B2", "1 5 8 10 8 5 8 5 3 | 1 5 7 10 - 8 5 - ."],
    depths: ["pad", "F#3", "*"],
    strings: ["strings", "A3", "*"],
    bubbles: ["marimba", "F#4", ". . . . 1 5 8 . . | . . . . . . . 5 8"],
    drone: ["bass", "C#2", "1"],
    bass: ["bass", "C#2", "1 - - - - 5 8 - 5"],
    surf: "t . . . . . b . . | t . . . . t b . .",
    tide: "k . h b . h t . h | k . h b . k t h h",
  },
  form: [
    { play: "ebb", bars: 4, over: "depths current drone" },
    { play: "ebb", lead: "flute", over: "current drone" },
    { play: "flow", lead: "piano", over: "depths bubbles bass surf" },
    { play: "light", lead: "whistle", second: "strings", over: "current bass tide" },
    { play: "ebb", lead: "horn", second: "harp", over: "strings bubbles drone surf" },
    { play: "light", lead: "bell", over: "depths drone" },
    { play: "flow", lead: "whistle", second: "piano", over: "current bass tide" },
    { play: "ebb", lead: "harp", over: "depths bubbles drone" },
    { play: "light", lead: "horn", transpose: -2, over: "strings current bass tide" },
    { play: "flow", lead: "bell", second: "flute", over: "current drone surf" },
  ],
};
