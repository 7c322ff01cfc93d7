// The keyboard on the board.

import { keyIsForGame } from "shell/dialog.js";
import { letterOf } from "shell/keys.js";
import { listen } from "shell/lifetime.js";
import { shake } from "shell/motion.js";
import { announce } from "shell/notices.js";
import { t } from "shell/text.js";
import { orbName } from "./orbs.js";

/** @import { Drag } from "./drag.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** @param {Drag["grid"]} grid */
function readOut({ board, size }) {
  size.inRows([...board]).forEach((orbs, row) => {
    announce(t("row", { row: row + 1, orbs: orbs.map(orbName).join(", ") }));
  });
}

/**
 * @param {Drag} drag
 * @param {Record<string, (cell: number) => unknown>} shortcuts By lower-case letter, while the board has focus.
 */
export function listenToKeys(drag, shortcuts) {
  const { grid } = drag;
  grid.moveCursor(0);
  grid.element.addEventListener("focusin", (event) => grid.moveCursor(grid.cellOf(event)));

  /** @param {[number, number]} way */
  function step([across, down]) {
    const { cells, size, cursor } = grid;
    const here = drag.cell ?? cursor;
    const { x, y } = size.centerOf(here);
    const there = size.cellAt({ x: x + across, y: y + down });
    if (drag.cell !== null && there === here) shake(cells[here]);
    else if (drag.cell !== null) {
      drag.enter([there]);
      drag.carry();
    }
    cells[there].focus();
  }

  function liftOrDrop() {
    if (drag.cell !== null) return drag.drop();
    drag.lift(grid.cursor);
    drag.carry();
  }

  /** @type {typeof shortcuts} */
  const actions = {
    Space: liftOrDrop,
    Enter: liftOrDrop,
    NumpadEnter: liftOrDrop,
    Escape: () => drag.cancel(),
    b: () => readOut(grid),
    ...shortcuts,
  };

  listen("keydown", (event) => {
    const { code, repeat, target } = event;
    const onBoard = target instanceof Node && grid.element.contains(target);
    const letter = letterOf(event);
    const name = letter ?? code;
    const [way, isOurs] = [ARROWS[code], name in actions];
    const isUnfocused = target === document.body || target instanceof HTMLHeadingElement;
    const isFree = isUnfocused && !letter;
    if (!keyIsForGame(event) || !(way || (isOurs && (onBoard || isFree)))) return;
    event.preventDefault();
    if (!onBoard) grid.cells[drag.cell ?? grid.cursor].focus();
    if (way) drag.whenReady(() => step(way));
    else if (!repeat) drag.whenReady(() => actions[name](grid.cursor));
  });
}
