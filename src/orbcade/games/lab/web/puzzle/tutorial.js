// The tutorial: one pair, and a chain of two.

import { wait } from "shell/lifetime.js";
import { toast } from "shell/notices.js";
import { t } from "shell/text.js";

/**
 * @import { LabScreen } from "../types.js"
 * @import { PuzzleBoard } from "./puzzle-board.js"
 */

const GUIDE = { column: 4, turn: 0 };
const MISS_SHOWN_MS = 1200;

/**
 * A pair that misses comes back by itself, at any step, since a small screen hides Retry.
 * @param {LabScreen} screen
 */
export function retryTutorialMisses({ session, tutorial }) {
  async function retryIfMissed() {
    const { id, turn, view, outcome, practice } = session.state;
    if (!tutorial.running || !practice || view.can_place || outcome) return;
    toast(t("tutorial.missed"));
    await wait(MISS_SHOWN_MS);
    if (id === session.state.id && turn === session.state.turn) await session.move("retry");
  }
  session.on("snapshot", retryIfMissed);
  session.on("update", ({ events }) => events.length > 0 && retryIfMissed());
}

/**
 * @param {PuzzleBoard} puzzle @param {LabScreen} screen
 * @returns {import("shell/coach.js").Step[]}
 */
export function tutorialScript(puzzle, { session, tutorial }) {
  const { workspace, pairControls } = puzzle;
  const isSolved = () => session.state.outcome !== null;
  let isDropStep = () => false;
  // In the other steps, Enter presses Next.
  pairControls.dropsOnEnter = () => !tutorial.running || isDropStep();
  function guide() {
    const { placed, pairs } = session.state.view;
    if (placed === 0) workspace.board.suggest(pairs[0], GUIDE);
  }
  return [
    { say: t("tutorial.goal"), pointAt: () => [workspace.goalCard, workspace.pairsCard] },
    {
      say: t("tutorial.drop"),
      pointAt: () => [pairControls.element],
      isDone: isSolved,
      async until(signal) {
        isDropStep = () => !signal.aborted;
        // The pair can be dropped during the step before.
        if (isSolved()) return;
        guide();
        puzzle.on("rest", guide, signal);
        await puzzle.next("rest", isSolved, signal);
      },
    },
    { say: t("tutorial.steps"), pointAt: () => [workspace.stepList.element] },
    { say: t("tutorial.more") },
  ];
}
