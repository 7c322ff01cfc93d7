// The tutorial, on the manifest's level: AAAB / BBCC / CCBA and one empty tube.

import { t } from "shell/text.js";

/**
 * @import { Step } from "shell/coach.js"
 * @import { Board } from "./board.js"
 * @import { MovePicker } from "./move-picker.js"
 * @import { SortSession } from "./level.js"
 */

/**
 * @param {{session: SortSession, board: Board, picker: MovePicker}} parts
 * @returns {Step[]}
 */
export function tutorialSteps({ session, board, picker }) {
  /**
   * Allow one move alone until the step ends. Tubes count from 1, as on screen.
   * @param {number} from
   * @param {number} to
   * @param {AbortSignal} signal
   */
  function allow(from, to, signal) {
    picker.restrictTo({ from: from - 1, to: to - 1 });
    signal.addEventListener("abort", () => picker.restrictTo(null));
  }

  /**
   * @param {string} key
   * @param {number} number Which move of the tutorial it is.
   * @param {number} from
   * @param {number} to
   * @returns {Step}
   */
  const moveStep = (key, number, from, to) => ({
    say: t(key),
    isDone: () => session.state.view.moves >= number,
    pointAt: () => [picker.held === from - 1 ? null : board.tubes[from - 1], board.tubes[to - 1]],
    until(signal) {
      allow(from, to, signal);
      // The first move goes on from the step that lifted its ball.
      if (number === 1) picker.hold(from - 1);
      board.pointAt(to - 1);
      return session.next("update", ({ move }) => move.text === `${from}-${to}`, signal);
    },
  });

  return [
    {
      say: t("tutorial.pick"),
      pointAt: () => [board.tubes[0]],
      until(signal) {
        allow(1, 4, signal);
        return picker.events.next("lift", () => true, signal);
      },
    },
    moveStep("tutorial.legal", 1, 1, 4),
    moveStep("tutorial.finish", 2, 3, 1),
    moveStep("tutorial.space", 3, 3, 4),
    {
      say: t("tutorial.rest"),
      isDone: () => session.state.outcome,
      until: (signal) => session.next("update", ({ outcome }) => outcome, signal),
    },
    { say: t("tutorial.end") },
  ];
}
