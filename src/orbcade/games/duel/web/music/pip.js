// Pip's meadow: a skipping nursery tune.

/** @type {import("shell/music/score.js").Score} */
export const PIP = {
  key: "G major",
  meter: "4/4",
  beatsAMinute: 112,
  swing: 0.15,
  echo: 0.16,
  trimDb: 3.4,
  sections: {
    tune: `
      [G] G4 B4 D5 . D5 E5 D5 .    [C] E5 - G5 - E5 - . .
      [G] D5 B4 G4 . G4 A4 B4 .    [D] A4 - D5 - A4 - . .
      [G] G4 B4 D5 . D5 E5 D5 .    [C] E5 - G5 - A5 - G5 E5
      [D] D5 - F#5 - E5 D5 A4 -    [G] G4 - . .`,
    skip: `
      [G] B4 D5 G5 . G5 A5 G5 D5   [C] E5 G5 E5 C5 G4 - . .
      [Em] G4 B4 E5 . E5 F#5 E5 B4 [Bm] D5 F#5 D5 B4 F#4 - . .
      [C] E5 . E5 F#5 G5 - E5 -    [G] D5 . D5 E5 D5 - B4 -
      [D7] C5 B4 A4 B4 C5 - F#5 -  [G] G5 - . .`,
    sun: `
      [C] G5 - - E5                [D] F#5 - - D5
      [Bm] D5 - F#5 - B5 - A5 -    [Em] G5 - E5 .
      [Am] E5 - - C5               [G] D5 - - B4
      [Am7] A4 B4 C5 D5 E5 - G5 -  [D] F#5 - D5 .`,
    puzzled: `
      [Em] B4 . B4 . E5 - . .      [C] . . G4 A4 G4 - . .
      [Em] B4 . B4 . G5 - . .      [D] . . F#5 E5 D5 - . .
      [C] C5 . C5 . E5 - . .       [G] . . B4 C5 D5 - . .
      [Am] E5 D5 C5 B4             [D7] A4 . D5 . F#5 . . .`,
  },
  parts: {
    strum: ["guitar", "G3", ". * . * | . . * . . * * ."],
    pad: ["pad", "G3", "*"],
    hops: ["marimba", "E3", "1 . 5 8 . 5 3 5"],
    tiptoe: ["pizzicato", "E3", "1 5 8 5"],
    bass: ["bass", "E2", "1 . 5 . | 1 - . . 5 - 3 ."],
    drone: ["bass", "E2", "1"],
    claps: ". . b . . . b h",
    beat: "k . s h k . s h | k . s h k k s .",
    stumble: "k . w w v . s s",
  },
  form: [
    { play: "tune", bars: 4, over: "strum hops bass claps" },
    { play: "tune", lead: "whistle", over: "strum bass claps" },
    { play: "skip", lead: "marimba", over: "strum bass beat", fill: "stumble" },
    { play: "sun", lead: "flute", over: "pad hops bass beat" },
    { play: "tune", lead: "musicBox", second: "flute", over: "tiptoe bass claps" },
    { play: "puzzled", lead: "clarinet", over: "tiptoe drone", fill: "stumble" },
    { play: "skip", lead: "whistle", over: "hops bass beat" },
    { play: "sun", lead: "musicBox", over: "pad drone" },
    { play: "puzzled", lead: "marimba", over: "pad strum bass claps", fill: "stumble" },
    { play: "tune", lead: "flute", second: "clarinet", transpose: 2, over: "strum bass beat" },
    { play: "sun", lead: "whistle", second: "marimba", transpose: 2, over: "hops bass beat" },
    { play: "skip", lead: "guitar", over: "pad tiptoe bass claps" },
  ],
};
