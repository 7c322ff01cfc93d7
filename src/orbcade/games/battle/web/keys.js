// The keyboard on the board.

import { keyIsForGame } from "shell/dialog.js";
import { letterOf } from "shell/keys.js";
import { listen } from "shell/lifetime.js";
import { shake } from "shell/motion.js";
import { announce } from "shell/notices.js";
import { t } from "shell/text.js";
import { cellAt, centerOf, SIDE } from "./geometry.js";
import { orbName } from "./orbs.js";

/** @import { Drag } from "./drag.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** @param {string} board */
function readOut(board) {
  for (let row = 0; row < SIDE; row++) {
    const orbs = [...board.slice(row * SIDE, (row + 1) * SIDE)].map(orbName).join(", ");
    announce(t("row", { row: row + 1, orbs }));
  }
}

/**
 * @param {Drag} drag
 * @param {Record<string, (cell: number) => unknown>} shortcuts By lower-case letter, while the board has focus.
 */
export function listenToKeys(drag, shortcuts) {
  const { cells, element } = drag.grid;
  let cursor = 0;
  cells.forEach((square, cell) => {
    square.tabIndex = cell === cursor ? 0 : -1;
    square.addEventListener("focus", () => {
      [cells[cursor].tabIndex, square.tabIndex, cursor] = [-1, 0, cell];
    });
  });

  /** @param {[number, number]} way */
  function step([across, down]) {
    const here = drag.cell ?? cursor;
    const { x, y } = centerOf(here);
    const there = cellAt({ x: x + across, y: y + down });
    if (drag.cell !== null && there === here) shake(cells[here]);
    else if (drag.cell !== null) {
      drag.enter([there]);
      drag.carry();
    }
    cells[there].focus();
  }

  function liftOrDrop() {
    if (drag.cell !== null) return drag.drop();
    drag.lift(cursor);
    drag.carry();
  }

  /** @type {typeof shortcuts} */
  const actions = {
    Space: liftOrDrop,
    Enter: liftOrDrop,
    NumpadEnter: liftOrDrop,
    Escape: () => drag.cancel(),
    b: () => readOut(drag.grid.board),
    ...shortcuts,
  };

  listen("keydown", (event) => {
    const { code, repeat, target } = event;
    const onBoard = target instanceof Node && element.contains(target);
    const letter = letterOf(event);
    const name = letter ?? code;
    const [way, isOurs] = [ARROWS[code], name in actions];
    const isUnfocused = target === document.body || target instanceof HTMLHeadingElement;
    const isFree = isUnfocused && !letter;
    if (!keyIsForGame(event) || !(way || (isOurs && (onBoard || isFree)))) return;
    event.preventDefault();
    if (!onBoard) cells[drag.cell ?? cursor].focus();
    if (way) drag.whenReady(() => step(way));
    else if (!repeat) drag.whenReady(() => actions[name](cursor));
  });
}
