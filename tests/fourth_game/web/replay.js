import { wait } from "shell/lifetime.js";
import { Board } from "./board.js";

/** @type {import("shell/replay/renderer.js").CreateRenderer<import("./protocol.js").GameTypes>} */
export function createRenderer(root) {
  const board = new Board();
  root.append(board.element);
  return {
    show: (view) => board.show(view),
    play({ view }, speed) {
      board.show(view);
      return wait(300 / speed);
    },
  };
}
