import { wait } from "/shell/motion.js";
import { Board } from "./board.js";

/** @type {import("/shell/replay/screen.js").CreateScreen<import("./board.js").View>} */
export function createScreen(root) {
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
