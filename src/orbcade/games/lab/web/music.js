// The Lab's music: a figure that grows a step at a time, at a pace to think by.

/** @type {import("shell/music/score.js").Score} */
export const SCORE = {
  key: "E dorian",
  meter: "4/4",
  beatsAMinute: 78,
  echo: 0.38,
  trimDb: 4.8,
  sections: {
    question: `
      [Em7] E4 G4 B4 - - - . .     [A] C#5 - A4 .
      [Em7] E4 G4 B4 D5 - - . .    [A] E5 - C#5 .
      [Gmaj7] G4 B4 D5 F#5 - - E5 -  [D] D5 - A4 .
      [Bm7] B4 - - A4 F#4 - A4 -   [Em7] B4 - - .`,
    answer: `
      [Em7] E5 D5 B4 - - - . .     [A] A4 - C#5 .
      [Em7] G5 E5 D5 B4 - - . .    [A] C#5 - E5 .
      [Gmaj7] F#5 D5 B4 G4 - - B4 -  [F#m7] A4 - C#5 .
      [Bm7] D5 - - B4 A4 - F#4 -   [Em7] E4 - - .`,
    idea: `
      [Gmaj7] B4 - - D5            [A] E5 - - .
      [Bm7] F#5 - E5 D5            [F#m7] C#5 - - .
      [Gmaj7] D5 - - G5            [A] A5 - E5 .
      [Dmaj7] F#5 - E5 D5 C#5 - A4 -  [Asus] D5 - E5 .`,
  },
  parts: {
    pad: ["pad", "F#3", "*"],
    keys: ["piano", "F#3", "* - - - - - * - | . . * - - - - -"],
    pattern: ["marimba", "D3", "1 . 5 8 . 5 10 . | 1 . 5 8 . 7 . 5"],
    plucks: ["pizzicato", "E3", ". 5 . 8 | . 5 7 ."],
    drone: ["bass", "D2", "1"],
    bass: ["bass", "D2", "1 - - 1 - - 5 - | 1 - - - . 5 8 -"],
    ticks: ". . h . . . h . | . . h . . h w .",
    beat: "k . h . b . h k | . . h k b . h .",
  },
  form: [
    { play: "question", bars: 4, over: "pad pattern drone" },
    { play: "question", lead: "piano", over: "pad drone" },
    { play: "answer", lead: "piano", over: "pattern drone ticks" },
    { play: "idea", lead: "clarinet", over: "keys bass ticks" },
    { play: "question", lead: "musicBox", octave: 1, over: "keys plucks bass beat" },
    { play: "idea", over: "pad pattern bass beat" },
    { play: "answer", lead: "flute", over: "plucks drone" },
    { play: "idea", lead: "bell", second: "pad", over: "pattern bass ticks" },
    { play: "question", lead: "guitar", second: "clarinet", over: "keys bass beat" },
    { play: "answer", lead: "bell", over: "pad drone" },
  ],
};
