// A recorded puzzle in the replay viewer.

import { navigate } from "shell/router.js";
import { t, useWords } from "shell/text.js";
import { simulatorAddress } from "./sim/position.js";
import { Workspace } from "./workspace/workspace.js";

/** @import { GameTypes, PuzzleView } from "./protocol.js" */

/** @type {import("shell/replay/renderer.js").CreateRenderer<GameTypes>} */
export async function createRenderer(root) {
  await useWords("games/chains");
  const workspace = new Workspace();
  workspace.element.classList.add("replayed");
  root.append(workspace.element);
  let address = "";
  /** @param {PuzzleView} view */
  function note({ rules, field, pairs, placed, goal, try: attempt }) {
    address = simulatorAddress({ rules, start: field, pairs: pairs.slice(placed), goal });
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
    actions: [{ label: t("open_in_sim"), icon: "flask", run: () => navigate(address) }],
  };
}
