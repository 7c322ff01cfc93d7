// The screenshot that a level was read from, with its tubes numbered, to check the board against.

import { button } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { recall, remember } from "shell/screen-state.js";
import { t } from "shell/text.js";
import { describeNotes } from "./notes.js";
import { decodePicture, penOf } from "./picture-file.js";

/**
 * @import { PicturedLevel } from "../protocol.js"
 * @typedef {Pick<PicturedLevel, "boxes" | "notes" | "sure"> & {id: number}} Sighting What was seen
 *   in a picture. It is small enough for each step of the undo history to hold.
 * @typedef {{row: number, place: number}} Place A tube's, from the top and from the left, from 1.
 */

const PICTURES_KEPT = 8;
const SAVED_QUALITY = 0.8;

/**
 * The boxes are in reading order, so a row ends where the next box is not to the right.
 * @param {Sighting} sighting
 * @returns {Place[]}
 */
export function placesOf({ boxes }) {
  const middleOf = (/** @type {number[]} */ box) => (box[0] + box[2]) / 2;
  let [row, place] = [0, 0];
  return boxes.map(([left], index) => {
    if (index === 0 || left < middleOf(boxes[index - 1])) [row, place] = [row + 1, 0];
    place += 1;
    return { row, place };
  });
}

export class Screenshot {
  #frame = h("div", { class: "shot-frame", role: "img", "aria-label": t("picture.shown") });
  element = h("div", { class: "shot", hidden: true }, this.#frame);
  #advice = h("div", { role: "status" });
  verdict = h("div", { class: "shot-verdict", hidden: true }, this.#advice);
  /** @type {Map<number, HTMLCanvasElement>} */
  #pictures = new Map();
  /** @type {Sighting | undefined} */
  #sighting;
  /** @type {HTMLElement[]} */
  #marks = [];
  #pointedAt = 0;
  #onTap;

  /**
   * @param {object} listeners
   * @param {(tube: number, share: number) => void} listeners.onTap The share is of its height.
   * @param {() => unknown} listeners.onConfirm
   */
  constructor({ onTap, onConfirm }) {
    this.verdict.append(button({ label: t("picture.confirm"), run: onConfirm }));
    this.#onTap = onTap;
    const saved = recall("picture");
    if (saved) this.#restore(saved);
  }

  /**
   * Only the latest picture outlasts a reload.
   * @param {HTMLCanvasElement} canvas
   * @returns {number} Its ID.
   */
  keep(canvas) {
    const id = Date.now();
    this.#pictures = new Map([...this.#pictures].slice(1 - PICTURES_KEPT)).set(id, canvas);
    const saved = { id, jpeg: canvas.toDataURL("image/jpeg", SAVED_QUALITY).split(",")[1] };
    remember("picture", () => saved);
    return id;
  }

  /** @param {Sighting | undefined} sighting */
  show(sighting) {
    if (sighting?.id === this.#sighting?.id) return;
    this.#sighting = sighting;
    this.verdict.hidden = !sighting;
    if (sighting) {
      const advice = h("p", {}, t(sighting.sure ? "picture.sure" : "picture.unsure"));
      fill(this.#advice, advice, describeNotes(sighting.notes));
      this.verdict.classList.toggle("unsure", !sighting.sure);
    }
    this.#draw();
  }

  /** @param {number} tube */
  pointAt(tube) {
    this.#pointedAt = tube;
    for (const [index, mark] of this.#marks.entries())
      mark.classList.toggle("pointed", index === tube);
  }

  /** @param {{id: number, jpeg: string}} saved */
  async #restore({ id, jpeg }) {
    const bytes = Uint8Array.from(atob(jpeg), (character) => character.charCodeAt(0));
    this.#pictures.set(id, await decodePicture(new Blob([bytes], { type: "image/jpeg" })));
    this.#draw();
  }

  /** Just the part with the tubes, and enough around it to show one that was missed. */
  #draw() {
    const picture = this.#sighting && this.#pictures.get(this.#sighting.id);
    this.element.hidden = !picture;
    if (!picture || !this.#sighting) return;
    const { boxes } = this.#sighting;
    const margin = boxes[0][2] - boxes[0][0];
    const top = Math.max(Math.min(...boxes.map((box) => box[1])) - margin, 0);
    const bottom = Math.min(Math.max(...boxes.map((box) => box[3])) + margin, picture.height);
    const { width } = picture;
    const height = bottom - top;
    const canvas = h("canvas", { width, height });
    penOf(canvas).drawImage(picture, 0, -top);
    this.#marks = boxes.map(([left, mouth, right, foot], index) => {
      const style = {
        left: `${(100 * left) / width}%`,
        top: `${(100 * (mouth - top)) / height}%`,
        width: `${(100 * (right - left)) / width}%`,
        height: `${(100 * (foot - mouth)) / height}%`,
      };
      const mark = h("span", { style, "data-number": index + 1 });
      mark.addEventListener("click", ({ offsetY }) =>
        this.#onTap(index, 1 - offsetY / mark.offsetHeight),
      );
      return mark;
    });
    this.#frame.style.setProperty("--aspect", `${width / height}`);
    fill(this.#frame, canvas, this.#marks);
    this.pointAt(this.#pointedAt);
  }
}
