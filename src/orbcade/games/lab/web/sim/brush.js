// Painting a field by pointer or keys. A ball painted in the air comes to rest on its column.

import { GARBAGE, ORB_OF } from "games/chains/field/balls.js";
import { WIDTH } from "games/chains/geometry.js";
import { button } from "shell/controls.js";
import { h } from "shell/dom.js";
import { iconFrom } from "shell/icons.js";
import { announce } from "shell/notices.js";
import { cues } from "shell/sound.js";
import { t } from "shell/text.js";
import { ballPicture } from "../pictures.js";
import { describeBall } from "../wording.js";
import { digitKeys, onKeys } from "../workspace/keys.js";

/**
 * @import { Board } from "../workspace/board.js"
 * @import { Cell, Field } from "games/chains/types.js"
 */

const ERASER = "";
const PAINTS = [...Object.keys(ORB_OF), GARBAGE, ERASER];
const ERASER_ICON = "M8.5 19.5 4 15 14 4.5l6.5 6.5-8.5 8.5zM8.5 10.5 15 17M12 19.5h8";

export class Brush {
  /** @type {(field: Field) => unknown} Called at the end of a stroke that changed the field. */
  onStroke = () => {};
  isActive = false;
  #paint = PAINTS[0];
  /** @type {Cell} */
  #cursor = [0, 0];
  #showsCursor = false;
  #board;
  #paintButtons = PAINTS.map((paint) =>
    button({
      label: paint ? describeBall(paint) : t("paint.eraser"),
      icon: paint ? ballPicture(paint) : iconFrom(ERASER_ICON),
      iconOnly: true,
      run: () => this.choosePaint(paint),
    }),
  );
  element = h("div", { class: "lab-pad lab-paints" }, this.#paintButtons);

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.choosePaint(this.#paint);
    const commands = {
      ArrowLeft: () => this.#moveCursor(-1, 0),
      ArrowRight: () => this.#moveCursor(1, 0),
      ArrowUp: () => this.#moveCursor(0, 1),
      ArrowDown: () => this.#moveCursor(0, -1),
      Space: () => this.#paintAtCursor(this.#paint),
      Enter: () => this.#paintAtCursor(this.#paint),
      Delete: () => this.#paintAtCursor(ERASER),
      ...digitKeys(PAINTS.length, (index) => this.#paintAtCursor(PAINTS[index])),
    };
    onKeys(commands, () => this.isActive);
    this.#followPointer(board.view.element);
  }

  get paint() {
    return this.#paint;
  }

  drawCursor() {
    if (!this.isActive || !this.#showsCursor) return;
    this.#board.mark([{ cell: this.#cursor, look: "cursor" }]);
  }

  /** @param {string} paint */
  choosePaint(paint) {
    this.#paint = paint;
    this.#paintButtons.forEach((control, index) => {
      control.ariaPressed = String(PAINTS[index] === paint);
    });
  }

  /** @param {number} across @param {number} up */
  #moveCursor(across, up) {
    const column = (this.#cursor[0] + across + WIDTH) % WIDTH;
    const top = Math.min(this.#board.field[column].length, this.#board.view.height - 1);
    const row = Math.max(0, Math.min(this.#cursor[1] + up, top));
    [this.#cursor, this.#showsCursor] = [[column, row], true];
    this.drawCursor();
    const ball = this.#board.field[column][row];
    const spoken = ball ? describeBall(ball) : t("ball.none");
    announce(t("paint.cell", { column: column + 1, row: row + 1, ball: spoken }));
  }

  /** The cursor climbs after a new ball, so that a column can be typed. @param {string} paint */
  #paintAtCursor(paint) {
    const before = this.#board.field;
    const [column, row] = this.#cursor;
    this.choosePaint(paint);
    this.#touch(this.#cursor, paint);
    this.#moveCursor(0, Number(paint !== ERASER && row >= before[column].length));
    this.#finish(before);
  }

  /** @param {Cell} cell @param {string} paint */
  #touch([column, row], paint) {
    const balls = this.#board.field[column];
    const painted = balls.slice(0, row) + paint + balls.slice(row + 1);
    if (painted === balls) return;
    this.#board.show(this.#board.field.with(column, painted));
    cues.tap();
  }

  /** @param {Field} before */
  #finish(before) {
    if (before.join() !== this.#board.field.join()) this.onStroke(this.#board.field);
  }

  /** @param {HTMLElement} surface */
  #followPointer(surface) {
    /** @type {{before: Field, paint: string, last: Cell | null} | null} */
    let stroke = null;
    /** Every cell on the way is painted, however fast the pointer. @param {PointerEvent} event */
    const extend = (event) => {
      const cell = stroke && this.#board.view.cellAt(event);
      if (!stroke || !cell) return;
      if (!stroke.last) this.#touch(cell, stroke.paint);
      const [from, to] = [stroke.last ?? cell, cell];
      const distance = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
      for (let step = 1; step <= distance; step++) {
        const along = (/** @type {number} */ axis) =>
          Math.round(from[axis] + ((to[axis] - from[axis]) * step) / distance);
        this.#touch([along(0), along(1)], stroke.paint);
      }
      stroke.last = cell;
    };
    surface.addEventListener("pointerdown", (event) => {
      if (!this.isActive || stroke) return;
      surface.setPointerCapture(event.pointerId);
      this.#showsCursor = false;
      const paint = event.button === 2 ? ERASER : this.#paint;
      stroke = { before: this.#board.field, paint, last: null };
      extend(event);
    });
    surface.addEventListener("pointermove", extend);
    surface.addEventListener("lostpointercapture", () => {
      if (stroke) this.#finish(stroke.before);
      stroke = null;
    });
  }
}
