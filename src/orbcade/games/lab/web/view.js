// The Lab's screens. Each section's code loads when it is opened.

import { openDialog } from "shell/dialog.js";
import { showMissingPage } from "shell/layout.js";
import { whileMounted } from "shell/lifetime.js";
import { playTheme } from "shell/music.js";
import { t, useWords } from "shell/text.js";
import { SCORE } from "./music.js";
import { otherSections } from "./navigation.js";

export { PIECES } from "games/chains/field/balls.js";

const PARTS = new Map([
  ["", "./puzzle/puzzles.js"],
  ["lessons", "./puzzle/lessons.js"],
  ["mistakes", "./mistakes.js"],
  ["sim", "./sim/simulator.js"],
  ["watch", "./watch.js"],
]);

/** @param {import("./types.js").LabScreen} screen */
export async function mount(screen) {
  const module = PARTS.get(screen.part);
  if (!module) return showMissingPage();
  const [part] = await Promise.all([whileMounted(import(module)), useWords("games/chains")]);
  screen.setMenu(() => openDialog({ title: t("modes"), body: otherSections(screen.part) }));
  playTheme(SCORE);
  await part.mount(screen);
}
