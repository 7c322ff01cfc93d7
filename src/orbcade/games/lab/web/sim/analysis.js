// What the simulator can be asked about a position. An answer to an older position is dropped.

import { t } from "shell/text.js";
import { describeBall, describeChain, describePlacement } from "../wording.js";

/**
 * @import { Action } from "shell/controls.js"
 * @import { Simulator } from "./simulator.js"
 * @import { Cell } from "games/chains/types.js"
 * @import { PlacementView } from "../protocol.js"
 */

/** @param {Simulator} simulator @returns {Action[]} */
export function analysisActions(simulator) {
  const { positions, workspace, pairControls, session } = simulator;
  /**
   * Resolves with undefined once the position has changed.
   * @template T
   * @param {Promise<T>} question
   */
  const ask = async (question) => {
    const { position } = positions;
    const asked = workspace.sayUntil(t("ask.thinking"), question);
    const answer = await asked.finally(() => {
      if (position === positions.position) simulator.rest();
    });
    return position === positions.position ? answer : undefined;
  };

  async function findChain() {
    const found = await ask(session.tool("trigger", positions.fieldArgs));
    if (found === null) workspace.say(t("ask.chain.none"));
    if (!found) return;
    const { color, cells } = found;
    simulator.listChain(found);
    if (cells.length === 0) return;
    workspace.board.hover(null, pairControls.placement);
    workspace.board.mark([
      ...found.steps[0].groups.flatMap((group) => group.cells.map(ring)),
      ...cells.map((cell) => ({
        ...ring(cell),
        look: /** @type {const} */ ("ghost"),
        ball: color,
      })),
    ]);
    const columns = cells.map(([column]) => column + 1).join(", ");
    const trigger = t("ask.chain.found", {
      ball: describeBall(color),
      columns,
      count: cells.length,
    });
    workspace.say(`${describeChain(found)} ${trigger}`, "good");
  }

  /** @param {"build" | "fight"} style */
  async function askBot(style) {
    const { columns, rules, pairs } = positions.toolArgs;
    const placement = await ask(session.tool("bot", { columns, rules, pairs, style }));
    if (!placement) return;
    simulator.setPainting(false);
    point(placement);
    workspace.say(t("ask.bot.found", { where: describePlacement(placement) }));
  }

  async function solve() {
    if (!positions.position.goal) return simulator.openSetup();
    const answer = await ask(session.tool("solve", positions.toolArgs));
    if (!answer) return;
    if (!answer.solvable) {
      return workspace.say(t(answer.solvable === null ? "ask.undecided" : "ask.unsolvable"), "bad");
    }
    simulator.setPainting(false);
    positions.plan(answer.turns);
    point(answer.turns[0].placement);
    workspace.say(t("ask.solved", { count: answer.turns.length }), "good");
  }

  /** @param {PlacementView} placement */
  function point(placement) {
    pairControls.aimAt(placement);
    workspace.board.suggest(positions.pairsLeft[0], placement);
  }

  return [
    { label: t("ask.chain"), note: t("ask.chain.about"), icon: "search", run: findChain },
    { label: t("ask.build"), note: t("ask.build.about"), icon: "hint", run: () => askBot("build") },
    { label: t("ask.fight"), note: t("ask.fight.about"), icon: "bolt", run: () => askBot("fight") },
    { label: t("ask.solve"), note: t("ask.solve.about"), icon: "flag", run: solve },
  ];
}

/** @param {Cell} cell */
function ring(cell) {
  return { cell, look: /** @type {const} */ ("ring") };
}
