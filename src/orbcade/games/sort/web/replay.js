// A recorded game in the replay viewer.

import { wait } from "shell/lifetime.js";
import { motionIsReduced } from "shell/motion.js";
import { Board } from "./board.js";
import { playFrame } from "./effects.js";
import { FLIGHT_MS } from "./flight.js";
import { Stage } from "./looks.js";
import { Score } from "./score.js";
import { StatusLine } from "./status-line.js";

/**
 * @import { Snapshot } from "./level.js"
 * @import { GameTypes } from "./protocol.js"
 */

/** @type {import("shell/replay/renderer.js").CreateRenderer<GameTypes>} */
export function createRenderer(root, { settings }) {
  const [board, score, statusLine] = [
    new Board({ playable: false }),
    new Score(),
    new StatusLine(),
  ];
  const stage = new Stage(score.element, board.element, statusLine.element);
  stage.standIn(settings.place);
  root.append(stage.element);

  /**
   * @param {Pick<Snapshot, "view" | "measures">} game
   * @param {number} at
   */
  function showFigures(game, at) {
    score.show(game);
    score.showTime(at);
    statusLine.showProgress(game.view);
  }

  return {
    show(view, at, measures) {
      board.show(view.tubes, view.capacity, { liquid: view.pour });
      showFigures({ view, measures }, at);
    },
    play(frame, speed) {
      showFigures(frame, frame.move.at);
      const played = playFrame(board, frame, speed);
      return motionIsReduced() ? wait(FLIGHT_MS / speed) : played;
    },
  };
}
