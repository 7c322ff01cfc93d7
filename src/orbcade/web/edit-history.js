// Undo and redo for an editor, with its buttons and keys. It outlasts a reload.

import { button, setEnabled } from "./controls.js";
import { dialogIsOpen } from "./dialog.js";
import { historyCommand, isTyping } from "./keys.js";
import { listen } from "./lifetime.js";
import { recall, remember } from "./screen-state.js";
import { t } from "./text.js";

const STEPS_KEPT = 100;

/** @template Value JSON data that the editor replaces, and never changes in place. */
export class EditHistory {
  /** @type {Value[]} */
  #past;
  /** @type {Value[]} */
  #undone;
  #value;
  #show;
  /** @type {unknown} */
  #lastGesture = null;

  undoButton = button({ label: t("undo"), icon: "undo", iconOnly: true, run: () => this.undo() });
  redoButton = button({ label: t("redo"), icon: "redo", iconOnly: true, run: () => this.redo() });

  /**
   * @param {string} name What the screen remembers it under.
   * @param {Value} first The value, unless the screen left another.
   * @param {(value: Value) => unknown} show Called after an undo or a redo.
   */
  constructor(name, first, show) {
    /** @type {{past: Value[], undone: Value[], value: Value}} */
    const saved = recall(name) ?? { past: [], undone: [], value: first };
    this.#past = saved.past;
    this.#undone = saved.undone;
    this.#value = saved.value;
    this.#show = show;
    this.#enableButtons();
    remember(name, () => ({ past: this.#past, undone: this.#undone, value: this.#value }));
    listen("keydown", (event) => this.#onKey(event));
  }

  get value() {
    return this.#value;
  }

  /**
   * @param {Value} value
   * @param {unknown} [gesture] Edits in a row that give the same one, such as a stroke, are one step.
   */
  record(value, gesture = null) {
    if (JSON.stringify(value) === JSON.stringify(this.#value)) return;
    if (gesture === null || gesture !== this.#lastGesture) {
      this.#past = [...this.#past, this.#value].slice(-STEPS_KEPT);
    }
    this.#value = value;
    this.#undone = [];
    this.#lastGesture = gesture;
    this.#enableButtons();
  }

  /**
   * Complete the latest step, as when its effect arrives later. Nothing is added to undo.
   * @param {Value} value
   */
  amend(value) {
    this.#value = value;
  }

  undo() {
    this.#step(this.#past, this.#undone);
  }

  redo() {
    this.#step(this.#undone, this.#past);
  }

  /**
   * @param {Value[]} from
   * @param {Value[]} to
   */
  #step(from, to) {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.#value);
    this.#value = value;
    this.#lastGesture = null;
    this.#enableButtons();
    this.#show(value);
  }

  #enableButtons() {
    setEnabled(this.undoButton, this.#past.length > 0);
    setEnabled(this.redoButton, this.#undone.length > 0);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const command = historyCommand(event);
    // The keys work only while the buttons show, since a screen may also have a board to play on.
    if (!command || isTyping(event) || dialogIsOpen() || !this.undoButton.offsetParent) return;
    event.preventDefault();
    this[command]();
  }
}
