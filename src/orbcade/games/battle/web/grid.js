// The board as a picture: it draws orbs and moves them, and knows no rule and no input.

import { fill, h } from "shell/dom.js";
import { animate } from "shell/motion.js";
import { sparks } from "shell/particles.js";
import { t } from "shell/text.js";
import { centerOf, columnOf, onBoard, rowOf, SIDE } from "./geometry.js";
import { EMPTY, orbColor, orbName, plainOrb } from "./orbs.js";

/** @import { Point } from "./geometry.js" */

/** @param {Point} point */
export const offsetOf = ({ x, y }) => `${(x - 0.5) * 100}% ${(y - 0.5) * 100}%`;

/** @param {number} cell */
export const placeOf = (cell) => ({ row: rowOf(cell) + 1, column: columnOf(cell) + 1 });

export class Grid {
  /** What screen readers and the keyboard walk over. The orbs float above them. */
  cells = Array.from({ length: SIDE * SIDE }, (_, cell) =>
    h("div", { role: "gridcell", "data-cell": cell }),
  );
  #squares = h(
    "div",
    { class: "squares", role: "grid", "aria-label": t("board") },
    Array.from({ length: SIDE }, (_, row) =>
      h("div", { role: "row" }, this.cells.slice(row * SIDE, (row + 1) * SIDE)),
    ),
  );
  #orbs = h("div", { class: "layer orbs", "aria-hidden": true });
  /** For a drawn path. */
  guide = h("div", { class: "layer guide", "aria-hidden": true });
  /** For what may overhang the board: the held orb, its ring, and the combos' labels. */
  above = h("div", { class: "layer above", "aria-hidden": true });
  element = h("div", { class: "board" }, this.#squares, this.#orbs, this.guide, this.above);

  /** @type {string[]} */
  #letters = [];
  /** @type {(HTMLElement | null)[]} */
  #slots = [];

  get board() {
    return this.#letters.join("");
  }

  /** @param {string} board */
  show(board) {
    this.#letters = [...board];
    this.#slots = this.#letters.map((letter, cell) => createSlot(letter, cell));
    fill(this.#orbs, this.#slots);
    fill(this.above);
    this.#describe();
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point}
   */
  pointAt({ clientX, clientY }) {
    const { x, y, width, height } = this.#squares.getBoundingClientRect();
    return { x: ((clientX - x) / width) * SIDE, y: ((clientY - y) / height) * SIDE };
  }

  /**
   * Raise an orb, leaving its ghost in the cell.
   * @param {number} cell
   */
  lift(cell) {
    const held = h("div", { class: "slot held" }, plainOrb(this.#letters[cell]));
    /** @param {Point} point */
    const place = (point) => held.style.setProperty("translate", offsetOf(onBoard(point)));
    const ghost = this.#slots[cell];
    ghost?.classList.add("ghost");
    place(centerOf(cell));
    this.above.append(held);
    return {
      element: held,
      /** @param {Point} point */
      follow(point) {
        held.classList.add("under-finger");
        place(point);
      },
      /** @param {number} target */
      glideTo(target) {
        held.classList.remove("under-finger");
        place(centerOf(target));
      },
      drop() {
        held.remove();
        ghost?.classList.remove("ghost");
        if (!ghost) return;
        const translate = [held.style.translate, ghost.style.translate];
        animate(ghost, { scale: [1.2, 1], translate }, 160);
      },
    };
  }

  /**
   * @param {number} here
   * @param {number} there
   */
  swap(here, there) {
    for (const list of [this.#letters, this.#slots]) {
      [list[here], list[there]] = [list[there], list[here]];
    }
    for (const cell of [here, there]) {
      this.#slots[cell]?.style.setProperty("translate", offsetOf(centerOf(cell)));
    }
    this.#describe([here, there]);
  }

  /**
   * @param {number[]} cells
   * @param {HTMLElement} label It stays over the gap until the orbs have fallen.
   * @param {number} ms
   */
  pop(cells, label, ms) {
    const middle = cells[Math.floor(cells.length / 2)];
    const style = { translate: offsetOf(centerOf(middle)) };
    this.above.append(h("div", { class: "slot combo-label night", style }, label));
    sparks(this.cells[middle], orbColor(this.#letters[middle]), 4 + 2 * cells.length);
    for (const cell of cells) {
      const slot = this.#slots[cell];
      [this.#letters[cell], this.#slots[cell]] = [EMPTY, null];
      const burst = { scale: [1, 1.22, 0.2], opacity: [1, 1, 0], offset: [0, 0.35, 1] };
      slot?.classList.add("popping");
      if (slot) animate(slot, burst, { duration: ms, easing: "ease-in" }).then(() => slot.remove());
    }
  }

  /**
   * @param {[number, number][]} falls
   * @param {string} board Afterwards.
   * @param {number} ms
   */
  fall(falls, board, ms) {
    const labels = [...this.above.querySelectorAll(".combo-label")];
    this.show(board);
    // The wave's last label has only just appeared, so they all linger over the falling orbs.
    for (const label of labels) {
      this.above.append(label);
      label.classList.add("lingering");
      animate(label, { opacity: [1, 0] }, { duration: ms, easing: "ease-in" }).then(() =>
        label.remove(),
      );
    }
    for (const [from, to] of falls) {
      const [start, end] = [centerOf(from), centerOf(to)];
      const bounce = { ...end, y: end.y - 0.09 };
      const drop = {
        translate: [start, end, bounce, end].map(offsetOf),
        offset: [0, 0.66, 0.83, 1],
        easing: ["ease-in", "ease-out", "ease-in"],
      };
      const slot = this.#slots[to];
      if (slot) animate(slot, drop, { duration: ms, easing: "linear" });
    }
  }

  /** @param {Iterable<number>} cells */
  #describe(cells = this.cells.keys()) {
    for (const cell of cells) {
      this.cells[cell].ariaLabel = t("cell", {
        orb: orbName(this.#letters[cell]),
        ...placeOf(cell),
      });
    }
    this.element.dataset.board = this.board;
  }
}

/**
 * @param {string} letter
 * @param {number} cell
 */
function createSlot(letter, cell) {
  if (letter === EMPTY) return null;
  const style = { translate: offsetOf(centerOf(cell)) };
  return h("div", { class: "slot", style }, plainOrb(letter));
}
