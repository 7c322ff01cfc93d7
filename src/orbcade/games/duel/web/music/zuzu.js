// Zuzu's lantern wood: quick, swung and cheeky, in small bites.

/** @type {import("shell/music/score.js").Score} */
export const ZUZU = {
  key: "A mixolydian",
  accidentals: "C",
  meter: "4/4",
  beatsAMinute: 138,
  swing: 0.32,
  echo: 0.1,
  trimDb: 3.2,
  sections: {
    nibble: `
      [A7] E5 . C5 C#5 A4 . . E5   [A7] G5 F#5 E5 . C#5 - . .
      [D] F#5 . D5 E5 A4 . . F#5   [A7] E5 C5 C#5 . A4 - . .
      [G] B4 D5 G5 . . F#5 G5 .    [D] A5 - F#5 D5 . A4 B4 C5
      [Em7] B4 . G4 . E5 D5 B4 G4  [A7] A4 . . .`,
    seconds: `
      [A7] A5 . G5 E5 . C5 C#5 E5  [A7] A4 . . . . E5 F#5 G5
      [D] A5 . F#5 D5 . B4 D5 F#5  [A7] E5 . . . . C5 C#5 E5
      [G] G5 . G5 . D5 E5 G5 .     [D] F#5 . F#5 . D5 E5 F#5 .
      [Em7] E5 G5 E5 D5 B4 G4 B4 C5  [A7] C#5 A4 . A5 . . . .`,
    lanterns: `
      [Dmaj7] F#5 - - A5 - - F#5 - [Gmaj7] D5 - - .
      [F#m7] E5 - - A5 - - E5 -    [Bm7] D5 - B4 .
      [Gmaj7] B4 - - D5 - - F#5 -  [F#m7] A5 - E5 C#5
      [Bm7] D5 - - F#5 - - A5 -    [Em7] G5 - E5 . D5 . B4 .`,
    sneak: `
      [F#m] F#4 . A4 . C#5 C5 C#5 .  [F#m] .
      [Bm] F#4 . B4 . D5 C#5 D5 .  [Bm] . . . . . F#5 D5 B4
      [G] G4 . B4 . D5 C#5 D5 .    [G] . . . . . G5 D5 B4
      [Em7] E5 . D5 . B4 . G4 .    [Esus] A4 B4 . E5 - - . .`,
  },
  parts: {
    comp: ["piano", "G3", "* - . * . . . . | . * - . . * . ."],
    chops: ["guitar", "G3", ". . * . . . * ."],
    organ: ["organ", "G3", "* - - - - * - -"],
    walk: ["bass", "D2", "1 3 5 7 | 8 5 3 5"],
    twoStep: ["bass", "D2", "1 - . . 5 - . 1"],
    ride: "k . hb h h . hb h",
    shuffle: "k . hs h k k hs h | k . hs h . k hs h",
    snaps: ". w . w | . . w . . v w .",
    tumble: "s s . t t . s s",
  },
  form: [
    { play: "nibble", bars: 4, over: "comp organ walk snaps" },
    { play: "nibble", lead: "marimba", over: "comp twoStep ride" },
    { play: "seconds", lead: "clarinet", over: "comp walk ride", fill: "tumble" },
    { play: "lanterns", lead: "flute", over: "chops walk shuffle" },
    { play: "nibble", lead: "clarinet", over: "organ walk shuffle" },
    { play: "sneak", lead: "pizzicato", over: "organ twoStep snaps", fill: "tumble" },
    { play: "seconds", lead: "piano", over: "chops walk ride" },
    { play: "lanterns", lead: "musicBox", second: "clarinet", over: "comp twoStep snaps" },
    { play: "sneak", lead: "clarinet", over: "chops walk ride" },
    { play: "nibble", over: "comp organ walk shuffle", fill: "tumble" },
    { play: "seconds", lead: "marimba", over: "organ twoStep snaps" },
    { play: "lanterns", lead: "organ", second: "piano", over: "chops walk ride", fill: "tumble" },
    { play: "nibble", lead: "brass", transpose: 3, over: "comp walk shuffle" },
    { play: "seconds", lead: "whistle", transpose: 3, over: "chops organ walk shuffle" },
    { play: "sneak", lead: "marimba", over: "comp walk snaps", fill: "tumble" },
  ],
};
