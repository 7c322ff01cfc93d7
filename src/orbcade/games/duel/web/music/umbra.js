// Umbra's eclipse: a toccata for organ and bells, with one glimpse of the major.

/** @type {import("shell/music/score.js").Score} */
export const UMBRA = {
  key: "B harmonic minor",
  accidentals: "A C",
  meter: "4/4",
  beatsAMinute: 126,
  echo: 0.3,
  trimDb: 2.9,
  sections: {
    shadow: `
      [Bm] B4 - - - F#5 - - G5     [Bm] F#5 - D5 B4
      [G] G4 - - - D5 - - E5       [F#] C#5 - A#4 F#4
      [Em] E5 - - - B5 - - G5      [Bm] F#5 - D5 B4
      [C] C5 - E5 G5               [F#] F#5 - A#4 .`,
    toccata: `
      [Bm] B5 F#5 D5 F#5 B4 F#5 G5 F#5   [Bm] D5 F#5 C#5 F#5 B4 - . .
      [G] G5 D5 B4 D5 G4 D5 E5 D5        [F#] C#5 F#5 A#4 C#5 F#4 - . .
      [Em] E5 G5 B5 G5 E5 G5 F#5 E5      [Bm] D5 F#5 B5 F#5 D5 E5 D5 B4
      [F#7] A#4 C#5 E5 G5 F#5 E5 D5 C#5  [Bm] B4 - - .`,
    corona: `
      [G] D5 - - G5                [A] E5 - - - A5 - - G5
      [D] F#5 - - A5               [G] B5 - A5 G5
      [Em] G5 - - - E5 - F#5 G5    [Bm] F#5 - D5 F#5
      [C#dim] G5 - E5 C#5          [F#] F#5 - - .`,
    totality: `
      [Bm] F#4 -                   [C] G4 -
      [Bm] F#4 B4                  [A#dim] A#4 -
      [Bm] D5 -                    [C] E5 G5
      [F#sus] F#5 -                [F#7] E5 - C#5 A#4`,
  },
  parts: {
    organ: ["organ", "F#3", "*"],
    choir: ["strings", "F#3", "*"],
    runs: ["harpsichord", "C#3", "1 5 8 5 10 5 8 5 | 1 5 8 10 8 5 3 5"],
    toll: ["bell", "F#3", "1 | ."],
    pedal: ["bass", "C#2", "1"],
    gallop: ["buzzBass", "C#2", "1 - 1 1 1 - 1 1 | 1 - 1 1 8 - 5 5"],
    heartbeat: "k k . . . . . . | k k . . . . t .",
    storm: "k . h k s . h h | k k h . s . t t",
    thunder: "t . t t t . t t s . s s s s s s",
  },
  form: [
    { play: "totality", bars: 4, over: "organ runs toll pedal heartbeat", fill: "thunder" },
    { play: "shadow", lead: "organ", over: "runs pedal heartbeat" },
    { play: "toccata", lead: "harpsichord", over: "choir gallop storm", fill: "thunder" },
    { play: "shadow", lead: "brass", second: "organ", over: "runs gallop storm" },
    { play: "corona", lead: "horn", over: "choir runs pedal storm" },
    { play: "totality", lead: "bell", octave: 1, over: "choir pedal heartbeat" },
    { play: "toccata", lead: "organ", over: "toll pedal", fill: "thunder" },
    { play: "shadow", lead: "horn", second: "bell", over: "choir toll gallop storm" },
    { play: "corona", lead: "musicBox", over: "organ pedal" },
    { play: "totality", lead: "brass", over: "runs gallop heartbeat", fill: "thunder" },
    { play: "toccata", lead: "organ", transpose: 1, over: "choir gallop storm" },
    { play: "shadow", lead: "brass", second: "bell", transpose: 1, over: "organ gallop storm" },
    { play: "corona", lead: "organ", second: "brass", over: "runs gallop storm", fill: "thunder" },
    { play: "shadow", lead: "bell", over: "choir pedal heartbeat" },
  ],
};
