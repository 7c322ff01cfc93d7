// The line under the board: a message when there is one, and otherwise the colors finished so far.

import { button } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { after } from "shell/lifetime.js";
import { announce } from "shell/notices.js";
import { t } from "shell/text.js";
import { makeBall } from "./balls.js";
import { isFinished } from "./level.js";

/**
 * @import { Action } from "shell/controls.js"
 * @import { SortView } from "./protocol.js"
 */

const NOTICED_WAIT_MS = 500;

export class StatusLine {
  element = h("div", { class: "status-line" });
  #onFocusLost;
  #movesToLast = 0;

  /** @param {() => void} [onFocusLost] Called when a button that had the focus is taken away. */
  constructor(onFocusLost) {
    this.#onFocusLost = onFocusLost;
  }

  /** @param {SortView} view After a move, which a message may outlast. */
  followMove(view) {
    if (this.#movesToLast > 0) this.#movesToLast--;
    else this.showProgress(view);
  }

  /** @param {SortView} view */
  showProgress({ tubes, capacity, colors }) {
    const finished = tubes.filter((tube) => isFinished(tube, capacity)).join("");
    const loose = tubes.filter((tube) => !isFinished(tube, capacity)).join("");
    // In a player's own level, a color may fill more than one tube.
    const done = [...colors].filter(
      (letter) => finished.includes(letter) && !loose.includes(letter),
    );
    const pips = [...colors].map((letter) =>
      h("span", { class: done.includes(letter) ? "pip done" : "pip" }, makeBall(letter)),
    );
    const label = t("progress", { done: done.length, all: colors.length });
    this.#replace(h("div", { class: "pips", role: "img", "aria-label": label }, pips));
  }

  /**
   * @param {string} text
   * @param {{action?: Action, warning?: boolean, lasts?: number}} [more] It lasts so many moves.
   */
  say(text, { action, warning = false, lasts = 0 } = {}) {
    const look = warning ? "message warning" : "message";
    this.#replace(h("div", { class: look }, h("p", {}, text), action && button(action)));
    this.#movesToLast = lasts;
    announce(text);
  }

  /**
   * Say that a search is on if it takes long, as the first does while the solver compiles.
   * @template T
   * @param {Promise<T>} search
   * @param {() => boolean} isWanted
   */
  explainWait(search, isWanted) {
    const cancel = after(NOTICED_WAIT_MS, () => isWanted() && this.say(t("solver.working")));
    return search.finally(cancel);
  }

  /** @param {HTMLElement} content */
  #replace(content) {
    const hadFocus = this.element.contains(document.activeElement);
    fill(this.element, content);
    this.#movesToLast = 0;
    if (!hadFocus) return;
    const next = content.querySelector("button");
    if (next) next.focus();
    else this.#onFocusLost?.();
  }
}
