// The trainer in the replay viewer.

import { comboPracticeAddress } from "games/battle/setup.js";
import { navigate } from "shell/router.js";
import { t, useWords } from "shell/text.js";
import { TrainerScene } from "./scene.js";

/** @import { GameTypes, TrainerView } from "./protocol.js" */

/** @type {import("shell/replay/renderer.js").CreateRenderer<GameTypes>} */
export async function createRenderer(root, { settings }) {
  await useWords("games/battle");
  const scene = new TrainerScene();
  scene.showSettings(settings);
  root.append(scene.element);
  /** @type {TrainerView} */
  let latest;
  let isActing = false;
  const board = () => latest.last?.board ?? latest.board ?? "";
  const draw = () => {
    isActing = false;
    scene.showBoard(board());
    scene.showProgress(latest, Math.max(latest.stars.length - 1, 0));
    if (latest.last) scene.showResult(latest.last);
    else scene.showGoal();
    scene.showTip("");
  };
  /** @param {TrainerView} view */
  const show = (view) => {
    scene.skip();
    latest = view;
    draw();
  };
  const openPractice = () => navigate(comboPracticeAddress(board(), latest.last?.best?.path));
  return {
    show,
    play({ events, view }, speed) {
      const acted = events.filter((event) => event.type !== "grade" && event.type !== "finish");
      if (acted.length === 0) {
        // A grade waits for the drag that is being acted out.
        latest = view;
        return isActing ? undefined : draw();
      }
      show(view);
      scene.showGoal();
      scene.showTip("");
      isActing = true;
      return scene.play(acted, draw, speed);
    },
    // A drag and its grade are one step.
    stopsAt: ({ events, view }) => events[0]?.type !== "finish" && Boolean(view.last?.is_graded),
    actions: [{ label: t("practice"), icon: "flask", run: openPractice }],
  };
}
