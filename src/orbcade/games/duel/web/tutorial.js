// The tutorial: a pop, and then a chain, on the field that the manifest sets up.

import { landingCells } from "games/chains/field/scenes.js";
import { h } from "shell/dom.js";
import { wait } from "shell/lifetime.js";
import { t } from "shell/text.js";
import { COMMANDS } from "./input/bindings.js";
import { followingKeys, keyFor } from "./input/key-labels.js";
import { isTouchScreen } from "./overlays/cards.js";

/**
 * @import { Step } from "shell/coach.js"
 * @import { LiveBoard } from "./live-board.js"
 * @import { DuelSession } from "./types.js"
 */

const [UP, LEFT] = [0, 3];
const AFTER_POP_MS = 500;

/** @param {string} step */
function instruction(step) {
  if (isTouchScreen()) return t(`tutorial.${step}.touch`);
  const keys = () => Object.fromEntries(COMMANDS.map((command) => [command, keyFor(command)]));
  return followingKeys(h("span"), () => t(`tutorial.${step}.keys`, keys()));
}

/**
 * @param {DuelSession} session @param {LiveBoard} liveBoard
 * @param {boolean} isResumed It then waits paused, like any round.
 * @returns {Promise<Step[]>}
 */
export async function tutorialScript(session, liveBoard, isResumed) {
  if (!isResumed) await session.resume();
  const { localSeats } = liveBoard;
  localSeats.allows = () => false;
  const { field } = liveBoard.board.sides[0];
  const side = () => session.state.view.sides[0];

  /**
   * Mark where the pair should go, and hold the drop back until it is there.
   * @param {number} number The pair's. @param {number} column @param {number} turn
   * @param {string[]} commands
   * @returns {Omit<Step, "say">}
   */
  function aim(number, column, turn, commands) {
    const isThere = (pose = localSeats.pairOf(0)) => pose?.column === column && pose.turn === turn;
    return {
      isDone: () => side().number > number || isThere(side().pair),
      async until(signal) {
        const marks = landingCells(side().field, { column, turn }).map(([x, y]) =>
          h("i", { class: "duel-goal", style: { left: `${x}em`, bottom: `${y}em` } }),
        );
        field.element.append(...marks);
        signal.addEventListener("abort", () => {
          for (const mark of marks) mark.remove();
        });
        localSeats.allows = (command) => !isThere() && commands.includes(command);
        await session.next("update", () => isThere(side().pair), signal);
      },
    };
  }

  /** @param {number} number The pair's. @returns {Omit<Step, "say">} */
  const drop = (number) => ({
    isDone: () => side().number > number,
    async until(signal) {
      localSeats.allows = (command) => command === "soft";
      await session.next("update", ({ events }) => events.some((e) => e.type === "settle"), signal);
      localSeats.allows = () => false;
      await wait(AFTER_POP_MS);
    },
  });

  return [
    { say: () => instruction("move"), ...aim(1, 3, UP, ["left", "right"]) },
    { say: () => instruction("drop"), ...drop(1) },
    { say: () => instruction("turn"), ...aim(2, 2, LEFT, ["ccw", "cw"]) },
    { say: t("tutorial.chain"), ...drop(2) },
    { say: t("tutorial.garbage") },
    { say: t("tutorial.end") },
  ];
}
