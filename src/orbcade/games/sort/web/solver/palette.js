// The colors to paint with, each with a count of its balls on the board, and an eraser.

import { fill, h } from "/shell/dom.js";
import { iconFrom } from "/shell/icons.js";
import { orb } from "/shell/orbs.js";
import { t } from "/shell/text.js";
import { describeBall, LETTERS, orbName } from "../level.js";

const ERASER = "M8.5 19.5 3.5 14.5 14 4l6.5 6.5-9 9zM9 9l6.5 6.5M8.5 19.5H20";

export class Palette {
  /** The color in hand; nothing for the eraser. */
  letter = LETTERS[0];
  #swatches = [...LETTERS].map((letter) => this.#swatch(letter, orb(orbName(letter))));
  #eraser = this.#swatch("", iconFrom(ERASER));
  element = h(
    "div",
    { class: "palette", role: "radiogroup", "aria-label": t("solver.palette") },
    [...this.#swatches, this.#eraser].map(({ label }) => label),
  );

  /** @param {import("./editor.js").Draft} draft */
  show({ tubes, capacity, names }) {
    const balls = tubes.join("");
    for (const { letter, label, radio, tally } of this.#swatches) {
      const count = balls.split(letter).length - 1;
      const name = [describeBall(letter), names[letter] ?? letter].join(" · ");
      fill(tally, count > 0 && `${count}/${capacity}`);
      tally.className = count === capacity ? "whole" : count > capacity ? "over" : "";
      label.title = name;
      radio.ariaLabel = `${name} · ${count}/${capacity}`;
    }
    this.#eraser.label.title = this.#eraser.radio.ariaLabel = t("solver.erase");
  }

  /**
   * @param {string} letter
   * @param {Element} picture
   */
  #swatch(letter, picture) {
    const onchange = () => {
      this.letter = letter;
    };
    const radio = h("input", {
      type: "radio",
      name: "paint",
      checked: letter === this.letter,
      onchange,
    });
    const tally = h("small", { "aria-hidden": true });
    return { letter, radio, tally, label: h("label", {}, picture, tally, radio) };
  }
}
