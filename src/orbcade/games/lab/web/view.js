// The Lab's screens. Each section's code loads when it is opened.

import { openDialog } from "shell/dialog.js";
import { showMissingPage } from "shell/layout.js";
import { whileMounted } from "shell/lifetime.js";
import { playTheme } from "shell/music.js";
import { t, useWords } from "shell/text.js";
import { otherSections } from "./navigation.js";

const PARTS = new Map([
  ["", "./puzzle/puzzles.js"],
  ["lessons", "./puzzle/lessons.js"],
  ["mistakes", "./mistakes.js"],
  ["sim", "./sim/simulator.js"],
  ["watch", "./watch.js"],
]);

/** @type {import("shell/music.js").Theme} The duel's chords, at a pace to think by. */
const THEME = {
  beatsAMinute: 68,
  chords: [
    [57, 60, 64],
    [53, 57, 60],
    [48, 55, 64],
    [55, 59, 62],
  ],
  // biome-ignore format: a bar a line
  melody: [
    76, null, null, 72, null, null, 69, null,
    null, null, 72, null, 77, null, null, null,
    79, null, null, 76, null, null, 72, null,
    74, null, null, null, 71, null, null, null,
    null, null, 69, 72, 76, null, null, null,
    81, null, null, 77, null, null, null, null,
  ],
};

/** @param {import("./types.js").LabScreen} screen */
export async function mount(screen) {
  const module = PARTS.get(screen.part);
  if (!module) return showMissingPage();
  const [part] = await Promise.all([whileMounted(import(module)), useWords("games/chains")]);
  screen.setMenu(() => openDialog({ title: t("modes"), body: otherSections(screen.part) }));
  playTheme(THEME);
  await part.mount(screen);
}
