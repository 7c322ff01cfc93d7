// The solver: describe a level from any other app, then step through its solution or play it.

import { button } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { scrollingPage, setSubtitle } from "shell/layout.js";
import { recall, remember } from "shell/screen-state.js";
import { useStyle } from "shell/styles.js";
import { t } from "shell/text.js";
import { formatLevel } from "../level.js";
import { Editor } from "./editor.js";
import { Walkthrough } from "./walkthrough.js";

/**
 * @import { SortScreen } from "../level.js"
 * @import { SolutionView } from "../protocol.js"
 * @import { Draft } from "./draft.js"
 */

/** @param {SortScreen} screen */
export async function mountSolver(screen) {
  const { session } = screen;
  await useStyle("games/sort/solver/solver.css");
  setSubtitle(t("solver"));
  const column = scrollingPage();
  const editor = new Editor(
    screen,
    button({ label: t("solver.solve"), icon: "search", look: "primary", run: solve }),
  );
  column.classList.add("solver");

  function edit() {
    fill(column, h("p", { class: "soft solver-about" }, t("solver.about")), editor.element);
    remember("walkthrough", () => null);
  }

  async function solve() {
    const level = await editor.finish();
    if (!level) return;
    editor.say(t("solver.working"));
    const solution = await session
      .tool("solve", { level: formatLevel(level.tubes) })
      .catch((error) => {
        editor.say("");
        throw error;
      });
    if (formatLevel(editor.tubes) !== formatLevel(level.tubes)) return;
    if (solution.solvable === null) return editor.say(t("solver.undecided"), "warning");
    if (!solution.solvable) return editor.say(t("solver.unsolvable"), "warning");
    if (solution.moves.length === 0) return editor.say(t("solver.solved"));
    editor.say("");
    showWalkthrough(level, solution, 0);
  }

  /**
   * @param {Draft} level
   * @param {SolutionView} solution
   * @param {number} done
   */
  function showWalkthrough(level, solution, done) {
    const walkthrough = new Walkthrough(level, solution, () => {
      edit();
      editor.focus();
    });
    fill(column, walkthrough.element);
    screen.root.scrollTo(0, 0);
    walkthrough.begin(done);
    remember("walkthrough", () => ({ level, solution, done: walkthrough.done }));
  }

  const saved = recall("walkthrough");
  edit();
  editor.begin();
  if (saved) showWalkthrough(saved.level, saved.solution, saved.done);
}
