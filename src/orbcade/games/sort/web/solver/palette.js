// A key for each color, with a count of its balls on the board, and an eraser.

import { fill, h } from "shell/dom.js";
import { iconFrom } from "shell/icons.js";
import { letterOf } from "shell/keys.js";
import { t } from "shell/text.js";
import { makeBall } from "../balls.js";
import { describeBall, HIDDEN, LETTERS } from "../level.js";

const BACKSPACE = "M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6.5-7zM11.5 9.5l5 5M16.5 9.5l-5 5";

/**
 * The ball that a key types. It is empty for a key that erases, and null for any other.
 * @param {KeyboardEvent} event
 */
export function letterOfKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  if (/^(Backspace|Delete)$/.test(event.code)) return "";
  if (event.key === HIDDEN) return HIDDEN;
  return [...LETTERS].find((each) => each.toLowerCase() === letterOf(event)) ?? null;
}

export class Palette {
  #keys;

  /**
   * @param {(letter: string) => void} onPress The eraser's letter is empty.
   * @param {{hidden: boolean}} keys Whether there is one for a hidden ball.
   */
  constructor(onPress, { hidden }) {
    this.#keys = [...LETTERS, ...(hidden ? [HIDDEN] : [])].map((letter) => {
      const counter = h("small", { "aria-hidden": true });
      const props = { type: "button", onclick: () => onPress(letter) };
      return { letter, counter, key: h("button", props, makeBall(letter), counter) };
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
  show({ tubes, capacity, names, tints }) {
    const balls = tubes.join("");
    for (const { letter, key, counter } of this.#keys) {
      const count = balls.split(letter).length - 1;
      // A color may fill several tubes, but a ball or two over is likelier a slip.
      const needed = capacity * Math.max(Math.round(count / capacity - 0.1), 1);
      const tally = letter === HIDDEN ? `${count}` : `${count}/${needed}`;
      fill(counter, count > 0 && tally);
      counter.classList.toggle("whole", letter !== HIDDEN && count === needed);
      counter.classList.toggle("over", letter !== HIDDEN && count > needed);
      key.title = [describeBall(letter), names[letter] ?? letter].join(" · ");
      key.ariaLabel = `${key.title} · ${tally}`;
      // Replacing the ball under a finger would lose the tap, so only its style is taken.
      const ball = /** @type {HTMLElement} */ (key.firstElementChild);
      ball.style.cssText = makeBall(letter, tints).style.cssText;
    }
  }
}
