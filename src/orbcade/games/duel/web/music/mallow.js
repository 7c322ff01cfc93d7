// Mallow's clouds: a lullaby waltz on a music box.

/** @type {import("shell/music/score.js").Score} */
export const MALLOW = {
  key: "F lydian",
  meter: "3/4",
  beatsAMinute: 84,
  echo: 0.4,
  trimDb: 3.7,
  sections: {
    lullaby: `
      [Fmaj7] A4 - C5   [G] B4 - G4          [Fmaj7] A4 C5 E5         [G] D5 - -
      [Am] E5 - C5      [Em] B4 - G4         [G] B4 - - A4 G4 -       [F] A4 - .`,
    turning: `
      [Fmaj7] A4 C5 F5 - E5 -   [G] D5 - B4  [Fmaj7] C5 E5 A5 - G5 -  [G] G5 - D5
      [Am] E5 A5 E5 - C5 -      [Em] G5 - E5 [G] D5 - - C5 B4 -       [F] C5 - .`,
    dream: `
      [Dm7] F5 - -      [Am] E5 - A4         [Dm7] D5 E5 F5           [Cmaj7] G5 - -
      [Fmaj7] A5 - -    [Em7] G5 - B4        [Dm7] C5 D5 F5           [G] B4 - .`,
    yawn: `
      [Am] . C5 E5      [Fmaj7] E5 - -       [Am] . A4 C5             [G] B4 - -
      [Cmaj7] . E5 G5   [Fmaj7] A5 - -       [Em] G5 E5 B4            [Gsus] D5 - .`,
  },
  parts: {
    pad: ["pad", "A3", "*"],
    waltz: ["piano", "G3", ". * *"],
    rocking: ["harp", "D3", "1 5 8 10 8 5 | 1 5 10 - 8 -"],
    stars: ["bell", "C5", ". . 5 | . | . 8 . | ."],
    bass: ["bass", "D2", "1"],
    sway: ["bass", "D2", "1 - 5 | 1 - ."],
    brushes: "k b b | k . b h b .",
  },
  form: [
    { play: "lullaby", bars: 4, over: "pad rocking bass" },
    { play: "lullaby", lead: "musicBox", octave: 1, over: "pad bass" },
    { play: "turning", lead: "musicBox", over: "waltz sway" },
    { play: "dream", lead: "flute", over: "rocking bass" },
    { play: "lullaby", lead: "flute", second: "musicBox", over: "waltz sway brushes" },
    { play: "yawn", lead: "piano", over: "pad stars bass" },
    { play: "turning", lead: "harp", second: "pad", over: "stars sway brushes" },
    { play: "dream", lead: "bell", second: "strings", over: "waltz sway brushes" },
    { play: "yawn", lead: "clarinet", octave: -1, over: "rocking bass" },
    { play: "turning", lead: "flute", second: "piano", over: "rocking sway brushes" },
    { play: "dream", lead: "musicBox", over: "pad bass" },
    { play: "lullaby", lead: "piano", over: "rocking stars bass" },
  ],
};
