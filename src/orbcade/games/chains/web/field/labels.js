// Pictures of the chain counter. Setting type costs more than the rest of a frame, so each count is
// set once and then only scaled.

import { t } from "shell/text.js";

const OUTLINE = 0.2;
const LINE_HEIGHT = 1.5;
const LONG_CHAIN = 4;

export class ChainLabels {
  /** @type {Map<number, HTMLCanvasElement>} */
  #painted = new Map();
  #font;

  /** @param {number} size Of the type, in device pixels. @param {string} family */
  constructor(size, family) {
    this.size = size;
    this.#font = `800 ${size}px ${family}`;
  }

  /** @param {number} count */
  of(count) {
    const picture = this.#painted.get(count) ?? this.#paint(count);
    this.#painted.set(count, picture);
    return picture;
  }

  /** @param {number} count */
  #paint(count) {
    const text = t("chain", { count });
    const picture = document.createElement("canvas");
    const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
    pen.font = this.#font;
    picture.width = Math.ceil(pen.measureText(text).width + 2 * OUTLINE * this.size);
    picture.height = Math.ceil(LINE_HEIGHT * this.size);
    // Sizing a canvas resets its pen.
    pen.font = this.#font;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineJoin = "round";
    pen.lineWidth = OUTLINE * this.size;
    pen.strokeStyle = "#141230";
    pen.strokeText(text, picture.width / 2, picture.height / 2);
    pen.fillStyle = count < LONG_CHAIN ? "#ffffff" : "#ffe066";
    pen.fillText(text, picture.width / 2, picture.height / 2);
    return picture;
  }
}
