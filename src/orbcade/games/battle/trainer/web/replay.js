// The trainer in the replay viewer.

import { useWords } from "shell/text.js";
import { TrainerScene } from "./scene.js";

/** @import { GameEvent, GameTypes, TrainerView } from "./protocol.js" */

/** @param {{events: GameEvent[]}} frame */
const isDrag = ({ events }) => events[0]?.type === "drag";

/** @type {import("shell/replay/renderer.js").CreateRenderer<GameTypes>} */
export async function createRenderer(root, { settings }) {
  await useWords("games/battle");
  const scene = new TrainerScene();
  scene.showSettings(settings);
  root.append(scene.element);
  /** @param {TrainerView} view */
  const showCard = (view) => {
    scene.showProgress(view, Math.max(view.stars.length - 1, 0));
    if (view.last) scene.showResult(view.last);
    else scene.showGoal();
    scene.showTip("");
  };
  /** @param {TrainerView} view */
  const show = (view) => {
    scene.skip();
    const board = view.last?.board ?? view.board;
    if (board) scene.showBoard(board);
    showCard(view);
  };
  return {
    show,
    play({ events, view }, speed) {
      if (!isDrag({ events })) return show(view);
      show(view);
      scene.showGoal();
      scene.showTip("");
      const acted = events.filter((event) => event.type !== "grade" && event.type !== "finish");
      return scene.play(acted, () => show(view), speed);
    },
    stopsAt: isDrag,
  };
}
