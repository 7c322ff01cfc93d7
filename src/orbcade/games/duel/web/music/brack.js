// Brack's lighthouse: a jig for sailors.

/** @type {import("shell/music/score.js").Score} */
export const BRACK = {
  key: "D dorian",
  meter: "6/8",
  beatsAMinute: 92,
  echo: 0.14,
  trimDb: 2.4,
  sections: {
    shanty: `
      [Dm] D4 - F4 A4 - A4   [Dm] A4 B4 C5 D5 - A4  [C] G4 - E4 C4 - E4   [C] G4 A4 G4 E4 - .
      [Dm] D4 - F4 A4 - A4   [G] B4 C5 D5 B4 - G4   [Am] A4 - G4 E4 - C4  [Dm] D4 - - - . .
      [F] F4 - A4 C5 - C5    [C] C5 D5 E5 C5 - G4   [Dm] D5 - A4 F4 - A4  [G] B4 - - G4 - .
      [F] A4 B4 C5 A4 - F4   [C] G4 A4 G4 E4 - C4   [Am] E4 - A4 G4 - E4  [Dm] D4 - - - . .`,
    jig: `
      [Dm] D5 A4 D5 F5 E5 D5 [Dm] A5 - F5 D5 - .    [C] C5 G4 C5 E5 D5 C5 [C] G5 - E5 C5 - .
      [Dm] D5 A4 D5 F5 E5 D5 [G] B4 D5 G5 B5 A5 G5  [Am] A5 E5 C5 A4 B4 C5 [Dm] D5 - - D5 . .`,
    chorus: `
      [F] C5 F5              [C] E5 - D5 C5 - .     [G] B4 D5             [Dm] D5 - C5 A4 - .
      [F] C5 F5              [C] G5 - F5 E5 - C5    [G] D5 - B4 G4 - B4   [Am] A4 -
      [F] A5 F5              [C] G5 - F5 E5 - .     [G] G5 D5             [Dm] F5 - E5 D5 - .
      [F] C5 - D5 F5 - A5    [G] G5 - D5 B4 - D5    [Am] E5 - D5 C5 - E5  [Dm] D5 -`,
    fog: `
      [Dm7] A4 -             [G] B4 G4              [Dm7] F4 A4           [G] D4 -
      [Fmaj7] A4 C5          [Em] B4 G4             [Asus] A4 D5          [Am] C5 - - E5 - .`,
  },
  parts: {
    squeeze: ["accordion", "F3", ". . * . . *"],
    strum: ["guitar", "F3", "* - * * - . | * - . * - *"],
    swell: ["strings", "F3", "*"],
    waves: ["harp", "C3", "1 5 8 10 8 5"],
    bass: ["bass", "D2", "1 - . 5 - . | 1 - . 5 - 3"],
    drone: ["bass", "D2", "1"],
    stomp: "k . . b . . | k . k b . .",
    bodhran: "t . h s . h | t h t s . h",
    heave: "t t t s s s",
  },
  form: [
    { play: "shanty", bars: 4, over: "strum squeeze bass stomp" },
    { play: "shanty", lead: "accordion", over: "strum bass stomp" },
    { play: "jig", lead: "whistle", over: "squeeze bass bodhran", fill: "heave" },
    { play: "chorus", lead: "accordion", second: "horn", over: "strum bass bodhran" },
    { play: "fog", lead: "horn", over: "waves drone" },
    { play: "shanty", lead: "whistle", octave: 1, over: "swell waves drone", fill: "heave" },
    { play: "jig", lead: "guitar", over: "squeeze bass stomp" },
    { play: "jig", lead: "accordion", over: "strum bass bodhran", fill: "heave" },
    { play: "chorus", lead: "horn", octave: -1, over: "waves bass stomp" },
    { play: "fog", lead: "bell", octave: 1, over: "swell drone" },
    { play: "shanty", lead: "guitar", second: "clarinet", over: "squeeze bass bodhran" },
    { play: "fog", lead: "clarinet", over: "strum bass stomp", fill: "heave" },
    { play: "chorus", lead: "whistle", second: "accordion", over: "swell strum bass bodhran" },
    { play: "jig", lead: "flute", over: "waves drone stomp" },
  ],
};
