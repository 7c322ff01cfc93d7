// Orb Battle's music: a march into a dungeon, with a quiet middle.

/** @type {import("shell/music/score.js").Score} */
export const SCORE = {
  key: "A minor",
  accidentals: "G#",
  meter: "4/4",
  beatsAMinute: 92,
  echo: 0.28,
  trimDb: 2.8,
  sections: {
    theme: `
      [Am] E5 - - C5 D5 - E5 -     [F] F5 - E5 - C5 - - .
      [G] D5 - - B4 C5 - D5 -      [Em] B4 - G4 - - - . .
      [Am] A4 C5 E5 A5             [F] A5 - G5 F5 E5 - C5 -
      [G] D5 - - E5 G5 - D5 -      [Am] E5 - - .`,
    answer: `
      [Am] E5 - A4 C5 D5 E5 A5 -   [F] F5 - E5 F5 C5 - A4 -
      [G] D5 - G4 B4 C5 D5 G5 -    [C] E5 - D5 E5 C5 - G4 -
      [Dm] F5 - - E5 D5 - A5 -     [Am] E5 - - D5 C5 - A4 -
      [E] B4 - C5 D5 E5 - G#4 -    [Am] A4 - - .`,
    rally: `
      [F] A4 - - C5 F5 - - -       [G] G5 - F5 E5 D5 - - -
      [Em] G4 - - B4 E5 - - -      [Am] E5 - D5 B4 C5 - - -
      [Dm] D5 - - F5 A5 - - -      [G] B5 - A5 G5 D5 - G5 -
      [Esus] A5 - E5 -             [E] G#5 - E5 B4`,
    hush: `
      [Fmaj7] E5 - - C5            [Cmaj7] B4 - G4 .
      [Dm7] C5 - - A4              [Am] E4 - - .
      [Fmaj7] A4 C5 E5 F5          [Cmaj7] G5 - E5 .
      [Dm7] F5 E5 D5 C5            [E] B4 - - .`,
  },
  parts: {
    strings: ["strings", "G3", "*"],
    pad: ["pad", "G3", "*"],
    harp: ["harp", "D3", "1 5 8 10 8 5 8 5 | 1 5 8 5 10 8 5 3"],
    steps: ["pizzicato", "E3", "1 . 1 5 8 . 5 . | 1 . 1 5 8 5 3 5"],
    drone: ["bass", "D2", "1"],
    bass: ["bass", "D2", "1 - - 1 5 - 1 - | 1 - - 1 8 - 5 -"],
    toms: "t . . . . . t . | t . . t . . b .",
    march: "k . h h s . h . | k . h k s . h h",
    roll: "k . . . s . s s t . t . s s s s",
  },
  form: [
    { play: "theme", bars: 4, over: "pad strings harp drone toms" },
    { play: "theme", lead: "flute", over: "harp drone" },
    { play: "answer", lead: "flute", over: "strings steps drone toms" },
    { play: "rally", lead: "horn", over: "strings harp bass toms", fill: "roll" },
    { play: "theme", lead: "horn", second: "strings", over: "steps bass march" },
    { play: "hush", lead: "bell", over: "pad drone" },
    { play: "answer", lead: "guitar", octave: -1, over: "pad bass toms" },
    { play: "hush", lead: "clarinet", over: "harp bass toms", fill: "roll" },
    { play: "rally", lead: "flute", second: "horn", over: "steps bass march", fill: "roll" },
    { play: "answer", lead: "horn", second: "flute", over: "strings harp bass march" },
    { play: "theme", lead: "bell", over: "pad steps drone" },
  ],
};
