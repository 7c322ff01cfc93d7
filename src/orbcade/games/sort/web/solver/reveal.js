// Asking which color a hidden ball turned out to be, in the other app.

import { button, setEnabled } from "shell/controls.js";
import { h } from "shell/dom.js";
import { t } from "shell/text.js";
import { HIDDEN } from "../level.js";
import { letterOfKey, Palette } from "./palette.js";

/** @import { Draft } from "./draft.js" */

export class Reveal {
  #palette = new Palette((letter) => this.#enter(letter), { hidden: false });
  /** The run that has shown. */
  #run = "";
  #draft;
  #tube;
  #onChange;
  #goOn;

  /**
   * @param {Draft} draft With a hidden ball on top of the tube.
   * @param {number} tube
   * @param {object} listeners
   * @param {(tubes: string[]) => void} listeners.onChange
   * @param {(tubes: string[]) => unknown} listeners.onDone
   */
  constructor(draft, tube, { onChange, onDone }) {
    this.#draft = draft;
    this.#tube = tube;
    this.#onChange = onChange;
    this.#goOn = button({
      label: t("reveal.go_on"),
      icon: "search",
      look: "primary",
      run: () => onDone(this.tubes),
    });
    const note = h("p", { class: "soft solver-about" }, t("reveal.run"));
    this.element = h("div", { class: "stack reveal" }, this.#palette.element, note, this.#goOn);
    this.#show();
  }

  /** With what the player has entered. */
  get tubes() {
    const { tubes } = this.#draft;
    const balls = tubes[this.#tube];
    return tubes.with(this.#tube, balls.slice(0, balls.length - this.#run.length) + this.#run);
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    const letter = letterOfKey(event);
    if (letter === null || letter === HIDDEN) return;
    event.preventDefault();
    this.#enter(letter);
    this.#goOn.focus();
  }

  /** @param {string} letter The same one again lengthens the run, and none shortens it. */
  #enter(letter) {
    const balls = this.tubes[this.#tube];
    if (!letter) this.#run = this.#run.slice(1);
    else if (letter !== this.#run[0]) this.#run = letter;
    else if (balls.at(-1 - this.#run.length) === HIDDEN) this.#run += letter;
    this.#show();
    this.#onChange(this.tubes);
  }

  #show() {
    this.#palette.show({ ...this.#draft, tubes: this.tubes });
    setEnabled(this.#goOn, this.#run !== "");
  }
}
