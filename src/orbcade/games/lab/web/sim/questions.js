// What the simulator can be asked about a position. An answer to an older position is dropped.

import { t } from "/shell/text.js";
import { describeBall, describeChain, describePlacement } from "../wording.js";

/**
 * @import { Action } from "/shell/controls.js"
 * @import { Simulator } from "./simulator.js"
 * @import { Cell, Chain, JudgedTurn, Placement } from "../types.js"
 */

/** @param {Simulator} simulator @returns {Action[]} */
export function questions(simulator) {
  const { notebook, bench, hand } = simulator;
  /** @type {typeof notebook.ask} Resolves with undefined once the position has changed. */
  const ask = async (name, about, more) => {
    const { position } = notebook;
    const asked = bench.sayUntil(t("ask.thinking"), notebook.ask(name, about, more));
    const answer = await asked.finally(() => {
      if (position === notebook.position) simulator.rest();
    });
    return position === notebook.position ? answer : undefined;
  };

  async function findChain() {
    /** @type {Chain & {color: string, cells: Cell[]} | null | undefined} */
    const found = await ask("trigger");
    if (found === null) bench.say(t("ask.chain.none"));
    if (!found) return;
    const { color, cells } = found;
    bench.ledger.show(found);
    if (cells.length === 0) {
      bench.ledger.ring();
      return bench.say(`${t("sim.pops")} ${describeChain(found)}`, "good");
    }
    bench.board.hover(null, hand.placement);
    bench.board.mark([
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
    bench.say(`${describeChain(found)} ${trigger}`, "good");
  }

  /** @param {string} style */
  async function askBot(style) {
    /** @type {Placement | undefined} */
    const placement = await ask("bot", ["pairs"], { style });
    if (!placement) return;
    simulator.setPainting(false);
    point(placement);
    bench.say(t("ask.bot.found", { where: describePlacement(placement) }));
  }

  async function solve() {
    if (!notebook.position.goal) return simulator.openSetup();
    /** @type {{solvable: boolean | null, turns: JudgedTurn[]} | undefined} */
    const answer = await ask("solve", ["pairs", "goal"]);
    if (!answer) return;
    if (!answer.solvable) {
      return bench.say(t(answer.solvable === null ? "ask.undecided" : "ask.unsolvable"), "bad");
    }
    simulator.setPainting(false);
    notebook.plan(answer.turns);
    point(answer.turns[0].placement);
    bench.say(t("ask.solved", { count: answer.turns.length }), "good");
  }

  /** @param {Placement} placement */
  function point(placement) {
    hand.aimAt(placement);
    bench.board.suggest(notebook.pairsLeft[0], placement);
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
