// A played board's solution: the path to follow, and buttons for a shorter one or for none.

import { describePath, drawNextSwaps } from "games/battle/trail.js";
import { button, setEnabled } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { t } from "shell/text.js";

/**
 * @import { Grid } from "games/battle/grid.js"
 * @import { CountedDrag } from "games/battle/protocol.js"
 *
 * @typedef {object} Teacher
 * @property {(swaps: number) => Promise<CountedDrag>} [solve] A drill has only its own solution.
 * @property {(lesson: Lesson) => Promise<unknown>} demonstrate
 * @property {() => void} close
 */

const SHORTER_SHARE = 0.6;
const FEWEST_SWAPS = 4;

export class Lesson {
  /** The best drag, then each shorter one asked for. The last is on show. */
  drags;
  #teacher;
  #figures = h("b");
  #shorter = button({
    label: t("hint.shorter"),
    icon: "minus",
    iconOnly: true,
    run: () => this.#shorten(),
  });
  #longer = button({
    label: t("hint.longer"),
    icon: "plus",
    iconOnly: true,
    run: () => this.#show(this.drags.slice(0, -1)),
  });

  /**
   * @param {CountedDrag[]} drags
   * @param {Teacher} teacher
   */
  constructor(drags, teacher) {
    this.drags = drags;
    this.#teacher = teacher;
    const caption = h("p", {}, this.#figures, h("small", {}, t("tip.follow")));
    const parts = teacher.solve ? [this.#shorter, caption, this.#longer] : caption;
    const close = button({
      label: t("watch.close"),
      icon: "close",
      look: "quiet",
      iconOnly: true,
      run: teacher.close,
    });
    this.element = h("div", { class: "lesson" }, h("div", {}, parts), close);
    this.#label();
  }

  get drag() {
    return this.drags[this.drags.length - 1];
  }

  get #swaps() {
    return this.drag.path.length - 1;
  }

  /** @param {Grid} grid */
  describe(grid) {
    return `${this.#figures.textContent}. ${describePath(grid.size, this.drag.path)}`;
  }

  /**
   * @param {Grid} grid
   * @param {number[]} dragged The path moves on as the player follows it.
   */
  drawPath(grid, dragged) {
    const { path } = this.drag;
    const isFollowing = dragged.every((cell, step) => cell === path[step]);
    const done = Math.max(dragged.length - 1, 0);
    fill(grid.guide, isFollowing && drawNextSwaps(grid.size, path, done));
  }

  async #shorten() {
    const drags = this.drags;
    const swaps = Math.max(Math.floor(this.#swaps * SHORTER_SHARE), FEWEST_SWAPS);
    const found = await this.#teacher.solve?.(swaps);
    if (found && drags === this.drags) await this.#show([...drags, found]);
  }

  /** @param {CountedDrag[]} drags */
  #show(drags) {
    this.drags = drags;
    this.#label();
    return this.#teacher.demonstrate(this);
  }

  #label() {
    const combos = t("combos", { count: this.drag.combos });
    this.#figures.textContent = `${combos} · ${t("swaps", { count: this.#swaps })}`;
    setEnabled(this.#shorter, this.#swaps > FEWEST_SWAPS);
    setEnabled(this.#longer, this.drags.length > 1);
  }
}
