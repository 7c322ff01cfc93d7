// A recorded puzzle in the shared replay player.

import { t } from "/shell/text.js";
import { Bench } from "./bench/bench.js";
import { borrowWords } from "./duel.js";
import { simulatorLink } from "./sim/position.js";

/** @import { PuzzleEvent, PuzzleView } from "./types.js" */

/** @type {import("/shell/replay/renderer.js").CreateRenderer<PuzzleView, PuzzleEvent>} */
export async function createRenderer(root) {
  await borrowWords();
  const bench = new Bench();
  bench.element.classList.add("replayed");
  root.append(bench.element);
  let link = "";
  /** @param {PuzzleView} view */
  function note({ field, pairs, placed, goal, try: attempt }) {
    link = simulatorLink({ start: field, pairs: pairs.slice(placed), goal });
    bench.say(t("try", { count: attempt }));
  }
  /** @param {PuzzleView} view */
  function show(view) {
    note(view);
    bench.showPuzzle(view);
    bench.ledger.show(null);
  }
  return {
    show,
    play({ view, events: [event] }, speed) {
      if (event?.type !== "placed") return show(view);
      note(view);
      bench.board.speed = speed;
      return bench.playPuzzle(event, view);
    },
    actions: [{ label: t("open_in_sim"), icon: "flask", run: () => location.assign(link) }],
  };
}
