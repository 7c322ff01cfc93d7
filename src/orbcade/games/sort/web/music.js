// Ball Sort's music: slow, glassy and unhurried, in the key that the tubes ring in.

/** @type {import("shell/music/score.js").Score} */
export const SCORE = {
  key: "C major",
  meter: "4/4",
  beatsAMinute: 70,
  swing: 0.12,
  echo: 0.36,
  trimDb: 4.9,
  sections: {
    theme: `
      [Fmaj7] E5 - - C5 - A4 - -   [G] D5 - B4 - - G4 - A4
      [Em7] B4 - - D5 - G5 - -     [Am7] E5 - C5 .
      [Fmaj7] . A4 C5 - E5 - A5 -  [G] G5 - - D5 - - E5 -
      [Em7] B4 - G4 - - B4 - D5    [C] C5 - - .`,
    answer: `
      [Fmaj7] A4 - - C5 - E5 - -   [G] G4 - B4 - - D5 - E5
      [Em7] G5 - - E5 - D5 B4 -    [Am7] C5 - E5 .
      [Dm7] . F5 E5 - D5 - A4 -    [Em7] . G5 E5 - D5 - B4 -
      [Gsus] C5 - D5 - - G4 - -    [Cmaj7] E5 - - .`,
    drift: `
      [Am7] A5 - G5 E5             [Em7] G5 - - .
      [Fmaj7] F5 - E5 C5           [Cmaj7] E5 - - .
      [Dm7] D5 - - E5 F5 - A5 -    [Am7] G5 - E5 - C5 - - .
      [Fmaj7] A4 C5 F5 E5          [G] D5 - - .`,
    drops: `
      [Cmaj7] G4 E5 . . B4 - . .   [Fmaj7] A4 E5 . . C5 - . .
      [Cmaj7] G4 E5 . G5 B4 - . .  [Fmaj7] A4 E5 . A5 C5 - . .
      [Dm7] F5 - . D5 A4 - . .     [Am7] E5 - . C5 G4 - . .
      [Dm7] F4 A4 C5 E5 D5 - . .   [Gsus] D5 - - .`,
  },
  parts: {
    pad: ["pad", "G3", "*"],
    keys: ["piano", "G3", "* - - * - - . . | * - - - - * - -"],
    harp: ["harp", "D3", "1 5 7 10 . 7 5 . | 1 5 10 . 8 . 5 ."],
    beads: ["marimba", "E3", ". 5 . 8 . . 10 . | . 5 . 7 . 8 . ."],
    drone: ["bass", "E2", "1"],
    bass: ["bass", "E2", "1 - - 5 8 - - . | 1 - - - - 5 1 -"],
    brushes: "k . b . . k b . | k . b h . . b h",
    ticks: ". . h . . . h h",
  },
  form: [
    { play: "theme", lead: "piano", over: "pad drone" },
    { play: "answer", lead: "piano", over: "harp drone ticks" },
    { play: "drift", lead: "flute", over: "keys bass brushes" },
    { play: "drops", lead: "musicBox", over: "pad drone" },
    { play: "theme", lead: "marimba", second: "pad", over: "keys bass brushes" },
    { play: "drops", bars: 4, over: "pad harp bass ticks" },
    { play: "answer", lead: "clarinet", octave: -1, over: "beads bass brushes" },
    { play: "drift", lead: "bell", second: "piano", over: "harp drone" },
    { play: "drops", lead: "guitar", over: "keys beads bass ticks" },
    { play: "answer", lead: "musicBox", second: "flute", over: "pad bass" },
  ],
};
