// Tock's clockwork: a machine that counts two, two, three.

/** @type {import("shell/music/score.js").Score} */
export const TOCK = {
  key: "C lydian dominant",
  meter: "7/8",
  beatsAMinute: 120,
  echo: 0.08,
  trimDb: 2.8,
  sections: {
    cogs: `
      [C] C5 . G4 . C5 D5 E5       [D] F#5 . D5 . A4 - .
      [C] C5 . G4 . C5 E5 G5       [Gm] Bb5 . G5 . D5 - .
      [Am] A5 . E5 . C5 D5 E5      [D] F#5 . A5 . F#5 E5 D5
      [Gm] D5 . Bb4 . G4 A4 Bb4    [C] C5 - - - . . .`,
    reverse: `
      [C] G5 E5 C5 E5 G5 - .       [D] A4 D5 F#5 D5 A5 - .
      [C7] G5 E5 C5 E5 Bb5 A5 G5   [Gm] D5 G5 Bb4 D5 G4 - .
      [Am] E5 C5 A4 C5 E5 F#5 G5   [D7] A5 F#5 D5 C5 A4 - .
      [Gm] Bb4 D5 G5 D5 Bb4 A4 G4  [C] C5 . C5 . C5 - .`,
    chimes: `
      [Am] E5 - C5 - A4 - -        [D] D5 - - - F#5 - -
      [Am7] G5 - E5 - C5 - -       [D] A4 - - - - - .
      [Gm] Bb4 - D5 - G5 - -       [C7] E5 - - - Bb4 - -
      [D] A4 - D5 - F#5 - -        [D7] A5 - - - - - .`,
    winding: `
      [C7] E4 . E4 . G4 . .        [C7] G4 . G4 . Bb4 . .
      [D7] F#4 . F#4 . A4 . .      [D7] A4 . A4 . C5 . .
      [Edim] Bb4 . Bb4 . E5 . .    [F#dim] C5 . C5 . F#5 . .
      [Gm] D5 . G5 . D5 G5 A5      [Gm] Bb5 A5 G5 E5 D5 Bb4 G4`,
  },
  parts: {
    gears: ["harpsichord", "C3", "1 5 8 5 10 8 5"],
    levers: ["pizzicato", "G3", ". * . * . * . | . * . * . * *"],
    hum: ["organ", "G3", "*"],
    bass: ["bass", "D2", "1 . 5 . 8 - 5"],
    pendulum: ["bass", "D2", "1 - - - 5 - -"],
    clock: "w . v . w v v",
    engine: "k h w h s h v | k h w k s v v",
    alarm: "w w w w v v v v w w v v s s",
  },
  form: [
    { play: "cogs", bars: 4, over: "gears levers pendulum clock" },
    { play: "cogs", lead: "harpsichord", over: "levers bass clock" },
    { play: "reverse", lead: "musicBox", over: "levers bass engine", fill: "alarm" },
    { play: "chimes", lead: "bell", over: "gears pendulum clock" },
    { play: "cogs", lead: "clarinet", over: "gears bass engine" },
    { play: "winding", lead: "pizzicato", over: "hum pendulum clock", fill: "alarm" },
    { play: "reverse", lead: "harpsichord", over: "hum bass engine" },
    { play: "chimes", lead: "clarinet", second: "musicBox", over: "levers bass engine" },
    { play: "cogs", lead: "musicBox", over: "hum pendulum" },
    { play: "winding", lead: "marimba", over: "gears bass engine", fill: "alarm" },
    { play: "cogs", lead: "organ", transpose: 2, over: "levers bass engine" },
    { play: "reverse", lead: "marimba", transpose: 2, over: "gears pendulum clock" },
    { play: "chimes", lead: "organ", octave: -1, second: "bell", over: "levers pendulum clock" },
    { play: "winding", lead: "harpsichord", over: "hum levers bass engine", fill: "alarm" },
    { play: "reverse", lead: "clarinet", octave: -1, over: "levers bass clock" },
  ],
};
