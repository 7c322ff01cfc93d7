// The board as a picture: it draws orbs and moves them, and knows no rule and no input.

import { fill, h, setStyle } from "shell/dom.js";
import { animate } from "shell/motion.js";
import { sparks } from "shell/particles.js";
import { t } from "shell/text.js";
import { Size } from "./geometry.js";
import { EMPTY, orbColor, orbName, plainOrb } from "./orbs.js";

/** @import { Point } from "./geometry.js" */

/** @param {Point} point */
export const offsetOf = ({ x, y }) => `${(x - 0.5) * 100}% ${(y - 0.5) * 100}%`;

const RUN_CELLS = 36;

export class Grid {
  size = new Size(RUN_CELLS);
  /** @type {HTMLElement[]} What screen readers and the keyboard walk over. Orbs float above them. */
  cells = [];
  cursor = 0;
  #squares = h("div", { class: "squares", role: "grid", "aria-label": t("board") });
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

  constructor() {
    this.#resize(RUN_CELLS);
  }

  get board() {
    return this.#letters.join("");
  }

  /** @param {string} board */
  show(board) {
    if (board.length !== this.size.cells) this.#resize(board.length);
    for (const animation of this.#orbs.getAnimations({ subtree: true })) animation.cancel();
    // An orb is slow to lay out, so one that is already in its place stays.
    const kept = this.#slots.map((slot, cell) =>
      this.#letters[cell] === board[cell] ? slot : null,
    );
    for (const slot of this.#orbs.querySelectorAll(".slot")) {
      if (kept.some((each) => each === slot)) slot.classList.remove("ghost");
      else slot.remove();
    }
    this.#letters = [...board];
    this.#slots = this.#letters.map((letter, cell) => kept[cell] ?? this.#addSlot(letter, cell));
    fill(this.above);
    this.#describe();
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point}
   */
  pointAt({ clientX, clientY }) {
    const { x, y, width, height } = this.#squares.getBoundingClientRect();
    const { columns, rows } = this.size;
    return { x: ((clientX - x) / width) * columns, y: ((clientY - y) / height) * rows };
  }

  /** @param {number} cursor The one cell that Tab stops at. */
  moveCursor(cursor) {
    this.cursor = cursor;
    for (const [cell, square] of this.cells.entries()) square.tabIndex = cell === cursor ? 0 : -1;
  }

  /** @param {Event} event Gives -1 if it is not on a cell. */
  cellOf({ target }) {
    return this.cells.indexOf(/** @type {HTMLElement} */ (target));
  }

  /**
   * Raise an orb, leaving its ghost in the cell.
   * @param {number} cell
   */
  lift(cell) {
    const { size } = this;
    const held = h("div", { class: "slot held" }, plainOrb(this.#letters[cell]));
    /** @param {Point} point */
    const place = (point) => held.style.setProperty("translate", offsetOf(size.onBoard(point)));
    const ghost = this.#slots[cell];
    ghost?.classList.add("ghost");
    place(size.centerOf(cell));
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
        place(size.centerOf(target));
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
      this.#slots[cell]?.style.setProperty("translate", offsetOf(this.size.centerOf(cell)));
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
    const style = { translate: offsetOf(this.size.centerOf(middle)) };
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
      const [start, end] = [this.size.centerOf(from), this.size.centerOf(to)];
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

  /** @param {number} cells */
  #resize(cells) {
    const isPlayable = this.cells.some(({ tabIndex }) => tabIndex === 0);
    const hadFocus = this.#squares.contains(document.activeElement);
    this.size = new Size(cells);
    this.#slots = [];
    this.cells = Array.from({ length: cells }, (_, cell) =>
      h("div", { role: "gridcell", "data-cell": cell }),
    );
    fill(
      this.#squares,
      this.size.inRows(this.cells).map((row) => h("div", { role: "row" }, row)),
    );
    setStyle(this.element, { "--columns": this.size.columns, "--rows": this.size.rows });
    if (isPlayable) this.moveCursor(0);
    if (hadFocus) this.cells[0].focus();
  }

  /**
   * @param {string} letter
   * @param {number} cell
   */
  #addSlot(letter, cell) {
    if (letter === EMPTY) return null;
    const style = { translate: offsetOf(this.size.centerOf(cell)) };
    return this.#orbs.appendChild(h("div", { class: "slot", style }, plainOrb(letter)));
  }

  /** @param {Iterable<number>} cells */
  #describe(cells = this.cells.keys()) {
    for (const cell of cells) {
      this.cells[cell].ariaLabel = t("cell", {
        orb: orbName(this.#letters[cell]),
        ...this.size.placeOf(cell),
      });
    }
    this.element.dataset.board = this.board;
  }
}
