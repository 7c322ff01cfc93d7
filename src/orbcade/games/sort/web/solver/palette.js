// A key for each color, with a count of its balls on the board, and an eraser.

import { fill, h } from "shell/dom.js";
import { iconFrom } from "shell/icons.js";
import { orb } from "shell/orbs.js";
import { t } from "shell/text.js";
import { describeBall, LETTERS, orbName } from "../level.js";

const BACKSPACE = "M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6.5-7zM11.5 9.5l5 5M16.5 9.5l-5 5";

export class Palette {
  #keys;

  /** @param {(letter: string) => void} onPress The eraser's letter is empty. */
  constructor(onPress) {
    this.#keys = [...LETTERS].map((letter) => {
      const counter = h("small", { "aria-hidden": true });
      const props = { type: "button", onclick: () => onPress(letter) };
      return { letter, counter, key: h("button", props, orb(orbName(letter)), counter) };
    });
    const label = t("solver.erase");
    const eraser = h(
      "button",
      { type: "button", "aria-label": label, title: label, onclick: () => onPress("") },
      iconFrom(BACKSPACE),
    );
    this.element = h(
      "div",
      { class: "palette", role: "group", "aria-label": t("solver.palette") },
      [...this.#keys.map(({ key }) => key), eraser],
    );
  }

  /** @param {import("./draft.js").Draft} draft */
  show({ tubes, capacity, names }) {
    const balls = tubes.join("");
    for (const { letter, key, counter } of this.#keys) {
      const count = balls.split(letter).length - 1;
      fill(counter, count > 0 && `${count}/${capacity}`);
      counter.className = count === capacity ? "whole" : count > capacity ? "over" : "";
      key.title = [describeBall(letter), names[letter] ?? letter].join(" · ");
      key.ariaLabel = `${key.title} · ${count}/${capacity}`;
    }
  }
}
