// The level editor. A level is painted on the board or typed beside it, and each mirrors the other.

import { button, setEnabled } from "shell/controls.js";
import { fill, h, setStyle } from "shell/dom.js";
import { EditHistory } from "shell/edit-history.js";
import { formatNumber } from "shell/format.js";
import { replaceAddress } from "shell/history.js";
import { letterOf } from "shell/keys.js";
import { shake } from "shell/motion.js";
import { announce } from "shell/notices.js";
import { recall, remember } from "shell/screen-state.js";
import { cues } from "shell/sound.js";
import { explain, t } from "shell/text.js";
import { Board } from "../board.js";
import { sounds } from "../effects.js";
import { tubeOf, walkTubes } from "../input.js";
import { LETTERS, splitLevel } from "../level.js";
import { erase, freePlace, nearest, write } from "./cursor.js";
import { draftAsText, draftInLink, faultOf, solverAddress, tallest } from "./draft.js";
import { Palette } from "./palette.js";
import { PasteBox } from "./paste.js";

/**
 * @import { SortScreen } from "../level.js"
 * @import { Cursor } from "./cursor.js"
 * @import { Draft } from "./draft.js"
 * @import { LevelText } from "./paste.js"
 * @typedef {{draft: Draft, text: LevelText}} Contents What one undo brings back.
 */

const TUBES = { least: 2, most: 20, usual: 7 };
const CAPACITY = { least: 2, most: 8, usual: 4 };
const EXAMPLE = "BCFD/BDEA/DEED/CBFA/FCFA/ABCE/-/-";

/** @type {Draft} */
const BLANK = { tubes: Array(TUBES.usual).fill(""), capacity: CAPACITY.usual, names: {} };

/**
 * @param {URLSearchParams} query
 * @returns {Contents}
 */
function contentsInLink(query) {
  const draft = draftInLink(query);
  if (draft) return mirrored(draft, false);
  const text = query.get("level") ?? "";
  return { draft: BLANK, text: { text, topFirst: false, state: "unread" } };
}

/**
 * @param {Draft} draft
 * @param {boolean} topFirst
 * @returns {Contents}
 */
function mirrored(draft, topFirst) {
  return { draft, text: { text: draftAsText(draft, topFirst), topFirst, state: "mirrored" } };
}

export class Editor {
  #board = new Board({ playable: true });
  #palette = new Palette((letter) => this.#enter(letter));
  /** @type {Cursor} */
  #cursor = { tube: 0, height: 0 };
  #caret = h("span", { class: "caret" });
  #status = h("p", { class: "solver-status", role: "status" });
  #tubeCount = stepper("tubes", TUBES, (count) => this.#setTubeCount(count));
  #capacity = stepper("capacity", CAPACITY, (capacity) => this.#paint({ capacity }));
  #paste;
  /** @type {EditHistory<Contents>} */
  #edits;

  /**
   * @param {SortScreen} screen
   * @param {HTMLElement} solveButton
   */
  constructor({ session, query }, solveButton) {
    const edits = new EditHistory("contents", contentsInLink(query), () => this.#show());
    this.#edits = edits;
    this.#paste = new PasteBox(session, {
      onEdit: (text, gesture) => edits.record({ draft: this.#draft, text }, gesture),
      onRead: (draft) => {
        edits.amend({ draft, text: { ...edits.value.text, state: "read" } });
        this.#show();
      },
    });
    const clear = () =>
      this.#replace(
        this.tubes.map(() => ""),
        this.#draft.capacity,
      );
    const example = () => this.#replace(splitLevel(EXAMPLE), CAPACITY.usual);
    const shortcuts = [
      button({ label: t("solver.example"), icon: "shuffle", run: example }),
      button({ label: t("solver.clear"), icon: "trash", run: clear }),
    ];
    const sizes = h("div", { class: "steppers" }, this.#tubeCount.element, this.#capacity.element);
    const travel = h("div", { class: "edit-history" }, edits.undoButton, edits.redoButton);
    const boardColumn = [
      sizes,
      this.#board.element,
      this.#palette.element,
      this.#status,
      h("div", { class: "solver-actions" }, travel, solveButton),
    ];
    const toGame = button({
      label: t("solver.to_game"),
      icon: "left",
      look: "quiet",
      to: "sort",
    });
    const beside = [h("div", { class: "row spread" }, shortcuts), this.#paste.element, toGame];
    this.element = h(
      "div",
      { class: "solver-layout" },
      [boardColumn, beside].map((parts) => h("div", { class: "stack" }, parts)),
    );
    this.#board.element.addEventListener("click", (event) => this.#click(event));
    for (const part of [this.#board, this.#palette])
      part.element.addEventListener("keydown", (event) => this.#type(event));
    this.#board.element.addEventListener("focusin", ({ target }) => {
      const tube = tubeOf(this.#board, target);
      if (tube !== null && tube !== this.#cursor.tube) this.#point({ tube, height: CAPACITY.most });
    });
  }

  get #draft() {
    return this.#edits.value.draft;
  }

  get tubes() {
    return this.#draft.tubes;
  }

  focus() {
    this.#board.tubes[0].focus();
  }

  /** Call once it is on the page. */
  begin() {
    this.#show(recall("cursor") ?? undefined);
    remember("cursor", () => this.#cursor);
  }

  /**
   * @param {string} text
   * @param {"warning"} [look]
   */
  say(text, look) {
    this.#status.textContent = text;
    if (text) this.#status.scrollIntoView({ block: "nearest" });
    this.#status.classList.toggle("refusal", look === "warning");
    if (look) cues.refuse();
  }

  /** The level, if it is whole. Otherwise the player is told what is wrong. */
  async finish() {
    const failure = await this.#paste.settled();
    const fault = failure ? explain(failure) : faultOf(this.#draft);
    if (!fault) return this.#draft;
    this.say(fault, "warning");
    return null;
  }

  /** @param {MouseEvent} event */
  #click({ target, clientY, detail }) {
    const tube = tubeOf(this.#board, target);
    if (tube === null) return;
    const balls = [...this.#board.tubes[tube].querySelectorAll(".orb")];
    const isUnder = (/** @type {Element} */ ball) => clientY < ball.getBoundingClientRect().top;
    // A click with no pointer, as by Enter, has no height.
    this.#point({ tube, height: detail === 0 ? CAPACITY.most : balls.filter(isUnder).length });
    cues.tap();
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const letter = [...LETTERS].find((each) => each.toLowerCase() === letterOf(event));
    if (letter || /^(Backspace|Delete)$/.test(event.code)) {
      this.#enter(letter ?? "");
      this.#board.tubes[this.#cursor.tube].focus();
    } else if (!walkTubes(this.#board, event)) return;
    event.preventDefault();
  }

  /** @param {string} letter Nothing erases. */
  #enter(letter) {
    const { tubes, capacity } = this.#draft;
    const before = { tubes, cursor: this.#cursor };
    const after = letter ? write(before, capacity, letter, TUBES.most) : erase(before);
    if (!after) return void shake(this.#board.tubes[before.cursor.tube]);
    this.#paint({ tubes: after.tubes }, after.cursor);
    this.#caret.scrollIntoView({ block: "nearest" });
    announce(this.#board.tubes[(letter ? before : after).cursor.tube].ariaLabel ?? "");
    if (letter) sounds.land(before.cursor.height + 1);
    else sounds.putBack();
  }

  /** @param {Cursor} wanted */
  #point(wanted) {
    this.#cursor = nearest(this.tubes, this.#draft.capacity, wanted);
    const { tube, height } = this.#cursor;
    for (const [index, each] of this.#board.tubes.entries())
      each.ariaCurrent = index === tube ? "true" : null;
    setStyle(this.#caret, { "--height": height });
    this.#board.tubes[tube].append(this.#caret);
  }

  /** @param {number} count */
  #setTubeCount(count) {
    const removed = this.tubes[count];
    this.#paint({ tubes: [...this.tubes, ""].slice(0, count) });
    if (removed) this.say(t("solver.undoable"));
  }

  /**
   * Start over, on the board and in the text.
   * @param {string[]} tubes
   * @param {number} capacity
   */
  #replace(tubes, capacity) {
    const before = this.#edits.value;
    this.#edits.record(mirrored({ tubes, capacity, names: {} }, false));
    this.#show();
    if (before.text.text && before !== this.#edits.value) this.say(t("solver.undoable"));
  }

  /**
   * Text that is not on the board is left as it is, and any other follows the board.
   * @param {Partial<Draft>} changes
   * @param {Cursor} [cursor]
   */
  #paint(changes, cursor) {
    const draft = { ...this.#draft, ...changes };
    const { text } = this.#edits.value;
    const isKept = (text.state === "unread" || text.state === "kept") && text.text.trim();
    this.#edits.record(
      isKept ? { draft, text: { ...text, state: "kept" } } : mirrored(draft, text.topFirst),
    );
    this.#show(cursor);
  }

  #show(cursor = freePlace(this.tubes, this.#draft.capacity, 0)) {
    const { draft, text } = this.#edits.value;
    const { tubes, capacity } = draft;
    this.#paste.show(text, draft);
    this.say("");
    setStyle(this.#board.element, {
      "--cells": tubes.length * (Math.max(capacity, tallest(tubes)) + 2),
    });
    this.#board.show(tubes, capacity);
    this.#point(cursor);
    this.#palette.show(draft);
    this.#tubeCount.show(tubes.length);
    this.#capacity.show(capacity);
    replaceAddress(solverAddress(draft));
  }
}

/**
 * @param {string} name
 * @param {{least: number, most: number}} range
 * @param {(value: number) => void} onChange
 */
function stepper(name, { least, most }, onChange) {
  let value = least;
  const output = h("output", { class: "display", "aria-label": t(`solver.${name}`) });
  const fewer = button({
    label: t(`solver.${name}.fewer`),
    icon: "minus",
    iconOnly: true,
    run: () => onChange(value - 1),
  });
  const more = button({
    label: t(`solver.${name}.more`),
    icon: "plus",
    iconOnly: true,
    run: () => onChange(value + 1),
  });
  return {
    element: h(
      "div",
      { class: "stepper" },
      h("span", {}, t(`solver.${name}`)),
      fewer,
      output,
      more,
    ),
    /** @param {number} next */
    show(next) {
      if (next !== value || !output.value) fill(output, formatNumber(next));
      value = next;
      setEnabled(fewer, value > least);
      setEnabled(more, value < most);
    },
  };
}
