// A suggested path on the board, which shortens as the player follows it.

import { button, setEnabled } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { announce } from "shell/notices.js";
import { prefer, preference } from "shell/preferences.js";
import { t } from "shell/text.js";
import { describePath, drawTrail } from "./trail.js";

/**
 * @import { Drag } from "./drag.js"
 * @import { Scene } from "./scene.js"
 * @import { CountedDrag, ScoredDrag } from "./protocol.js"
 * @typedef {ScoredDrag | CountedDrag} FoundDrag
 */

const LENGTHS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 30, 40, 50];
const LENGTH = "battle.hint-swaps";
const USUAL_LENGTH = 8;

/** @param {FoundDrag} drag */
function describeScore(drag) {
  const combos = t("combos", { count: drag.combos });
  return "damage" in drag ? `${combos} · ${t("damage", { damage: drag.damage })}` : combos;
}

export class Guide {
  /** The longest drag to ask for. */
  swaps = preference(LENGTH, USUAL_LENGTH);
  #scene;
  /** @type {number[]} */
  #path = [];
  #asked = 0;

  /**
   * @param {Scene} scene
   * @param {Drag} drag
   */
  constructor(scene, drag) {
    this.#scene = scene;
    drag.on("swap", ({ path }) => {
      const isFollowing = path.every((cell, step) => cell === this.#path[step]);
      fill(
        scene.grid.guide,
        isFollowing && drawTrail(scene.grid.size, this.#path, path.length - 1),
      );
    });
    drag.on("drop", ({ changed }) => (changed ? this.clear() : this.show(this.#path)));
  }

  get isShown() {
    return this.#path.length > 0;
  }

  /** @param {number[]} path */
  show(path) {
    this.#path = path;
    fill(this.#scene.grid.guide, this.isShown && drawTrail(this.#scene.grid.size, path));
  }

  clear() {
    this.#asked++;
    this.show([]);
  }

  /**
   * Draw a strong drag, with buttons that ask for a shorter or a longer one.
   * @param {(swaps: number) => Promise<FoundDrag>} search
   * @param {object} [more]
   * @param {(path: number[]) => unknown} [more.demonstrate] With this, a button plays the drag out.
   * @param {FoundDrag} [more.found] The drag to begin with, if it has been searched for already.
   */
  async suggest(search, { demonstrate, found: known } = {}) {
    const length = h("b");
    const score = h("small", {}, t("hint.thinking"));
    /** @param {FoundDrag} [answer] */
    const ask = async (answer) => {
      const mine = ++this.#asked;
      length.textContent = t("hint.swaps", { count: this.swaps });
      setEnabled(shorter, this.swaps > LENGTHS[0]);
      setEnabled(longer, this.swaps < Math.max(...LENGTHS));
      const found = answer ?? (await search(this.swaps));
      if (mine !== this.#asked) return;
      this.show(found.path);
      score.textContent = describeScore(found);
      announce(`${score.textContent}. ${describePath(this.#scene.grid.size, found.path)}`);
    };
    /** @param {number | undefined} swaps */
    const resize = (swaps = this.swaps) => {
      this.swaps = swaps;
      return Promise.all([prefer(LENGTH, swaps), ask()]);
    };
    const shorter = button({
      label: t("hint.shorter"),
      icon: "minus",
      iconOnly: true,
      run: () => resize(LENGTHS.findLast((swaps) => swaps < this.swaps)),
    });
    const longer = button({
      label: t("hint.longer"),
      icon: "plus",
      iconOnly: true,
      run: () => resize(LENGTHS.find((swaps) => swaps > this.swaps)),
    });
    const watch =
      demonstrate &&
      button({
        label: t("hint.watch"),
        icon: "play",
        iconOnly: true,
        run: () => this.#path.length > 1 && demonstrate(this.#path),
      });
    const picker = h("div", { class: "hint" }, shorter, h("p", {}, length, score), longer, watch);
    fill(this.#scene.arena.note, picker);
    await ask(known).catch((error) => {
      picker.remove();
      throw error;
    });
  }
}
