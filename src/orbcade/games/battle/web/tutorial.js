// The tutorial's script. Each exercise deals a board that is known to suit its path.

import { wait } from "shell/lifetime.js";
import { announce, toast } from "shell/notices.js";
import { t } from "shell/text.js";
import { combosIn } from "./sum.js";
import { describePath } from "./trail.js";

/**
 * @import { Step } from "shell/coach.js"
 * @import { Guide } from "./guide.js"
 * @import { Scene } from "./scene.js"
 * @import { BattleScreen } from "./types.js"
 * @typedef {{seed: string, path: number[], combos: number, pace: string}} Exercise
 */

const TIME_TO_SEE_A_MISS_MS = 1400;

/** @type {Record<string, Exercise>} */
const EXERCISES = {
  line: { seed: "tutorial-2", path: [19, 25], combos: 1, pace: "relaxed" },
  far: { seed: "tutorial-118", path: [19, 20, 21, 22], combos: 3, pace: "relaxed" },
  timed: { seed: "tutorial-201", path: [7, 13, 14, 15, 16, 17], combos: 4, pace: "timed" },
};

/**
 * @param {BattleScreen} stage
 * @param {Scene} scene
 * @param {Guide} guide
 * @returns {Step[]}
 */
export function tutorialSteps({ session }, scene, guide) {
  /**
   * Set the board up again until the player has made the combos, by any path.
   * @param {Exercise} exercise
   * @returns {Step["until"]}
   */
  const exercise =
    ({ seed, path, combos, pace }) =>
    async (signal) => {
      while (!signal.aborted) {
        await session.practice({ ...session.state.settings, pace }, seed, { passing: true });
        if (signal.aborted) return;
        guide.show(path);
        announce(describePath(scene.grid.size, path));
        const { events } = await session.next(
          "update",
          (move) => move.events[0]?.type === "drag",
          signal,
        );
        if (combosIn(events).length >= combos) return;
        toast(t("tutorial.again"));
        await wait(TIME_TO_SEE_A_MISS_MS);
      }
    };
  const { arena, life, score } = scene;
  return [
    { say: t("tutorial.line"), until: exercise(EXERCISES.line) },
    { say: t("tutorial.colors"), pointAt: () => [...arena.colors.children] },
    { say: t("tutorial.far"), until: exercise(EXERCISES.far) },
    { say: t("tutorial.hit"), pointAt: () => [arena.countdown, life.element] },
    { say: t("tutorial.timed"), until: exercise(EXERCISES.timed) },
    { say: t("tutorial.par"), pointAt: () => [score] },
  ];
}
