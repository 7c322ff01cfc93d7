// A recorded puzzle in the shared replay player.

import { t, words } from "/shell/text.js";
import { simulatorLink } from "./sim/position.js";
import { Workspace } from "./workspace/workspace.js";

/** @import { PuzzleEvent, PuzzleView } from "./types.js" */

/** @type {import("/shell/replay/renderer.js").CreateRenderer<PuzzleView, PuzzleEvent>} */
export async function createRenderer(root) {
  await words.load("/games/chains/text");
  const workspace = new Workspace();
  workspace.element.classList.add("replayed");
  root.append(workspace.element);
  let link = "";
  /** @param {PuzzleView} view */
  function note({ field, pairs, placed, goal, try: attempt }) {
    link = simulatorLink({ start: field, pairs: pairs.slice(placed), goal });
    workspace.say(t("try", { count: attempt }));
  }
  /** @param {PuzzleView} view */
  function show(view) {
    note(view);
    workspace.showPuzzle(view);
    workspace.stepList.show(null);
  }
  return {
    show,
    play({ view, events: [event] }, speed) {
      if (event?.type !== "placed") return show(view);
      note(view);
      workspace.board.speed = speed;
      return workspace.playPuzzle(event, view);
    },
    actions: [{ label: t("open_in_sim"), icon: "flask", run: () => location.assign(link) }],
  };
}
