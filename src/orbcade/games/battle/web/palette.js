// The practice board's brushes: one that drags, and one for each orb.

import { segments } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { iconFrom } from "shell/icons.js";
import { t } from "shell/text.js";
import { ALL_LETTERS, hasOtherOrbs, LETTERS, namedOrb } from "./orbs.js";

const FOUR_WAYS = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";

export class Palette {
  element = h("div", { class: "palette" });
  /** The letter to paint with, or "" to drag. */
  brush;
  /** Whether every orb is offered, even beside a board that has only a run's. */
  hasAllBrushes;
  /** @type {string[]} */
  #letters = [];
  #onPick;

  /**
   * @param {{brush?: string, hasAllBrushes?: boolean}} setup
   * @param {() => void} onPick
   */
  constructor({ brush = "", hasAllBrushes = false }, onPick) {
    this.brush = brush;
    this.hasAllBrushes = hasAllBrushes;
    this.#onPick = onPick;
  }

  /** @param {string} board */
  offerFor(board) {
    // A palette that shrank would move the board under a stroke that paints out its last Star.
    const keepsAll = this.#letters === ALL_LETTERS && this.brush !== "";
    const letters = this.hasAllBrushes || keepsAll || hasOtherOrbs(board) ? ALL_LETTERS : LETTERS;
    if (letters === this.#letters) return;
    this.#letters = letters;
    if (!letters.includes(this.brush)) this.brush = "";
    this.#draw();
  }

  putDown() {
    this.brush = "";
    this.#draw();
  }

  #draw() {
    const drag = h("span", { role: "img", "aria-label": t("practice.drag") }, iconFrom(FOUR_WAYS));
    const orbs = this.#letters.map((letter) => ({ value: letter, label: namedOrb(letter) }));
    const pick = (/** @type {string} */ brush) => {
      this.#onPick();
      this.brush = brush;
    };
    const choices = [{ value: "", label: drag }, ...orbs];
    fill(this.element, segments(t("practice.brush"), choices, this.brush, pick));
    this.element.classList.toggle("all-brushes", this.#letters === ALL_LETTERS);
  }
}
