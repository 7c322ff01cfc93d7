// The level editor. A level is painted on the board or typed beside it, and each mirrors the other.

import { button, setEnabled } from "shell/controls.js";
import { fill, h, setStyle } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { replaceAddress } from "shell/history.js";
import { shake } from "shell/motion.js";
import { announce } from "shell/notices.js";
import { recall, remember } from "shell/screen-state.js";
import { cues } from "shell/sound.js";
import { explain, t } from "shell/text.js";
import { Board } from "../board.js";
import { sounds } from "../effects.js";
import { tubeOf, walkTubes } from "../input.js";
import { describeBall, formatLevel, LETTERS, splitLevel } from "../level.js";
import { erase, freePlace, nearest, write } from "./cursor.js";
import { Palette } from "./palette.js";
import { PasteBox } from "./paste.js";

/**
 * @import { SortSession } from "../level.js"
 * @import { Cursor } from "./cursor.js"
 * @typedef {{tubes: string[], capacity: number, names: Record<string, string>}} Draft
 */

const TUBES = { least: 2, most: 20, usual: 7 };
const CAPACITY = { least: 2, most: 8, usual: 4 };
const LINK_VERSION = "1";
const EXAMPLE = "BCFD/BDEA/DEED/CBFA/FCFA/ABCE/-/-";

/** @param {Draft} draft */
export function solverAddress({ tubes, capacity }) {
  return `sort/solver?v=${LINK_VERSION}&level=${formatLevel(tubes)}&capacity=${capacity}`;
}

export class Editor {
  /** @type {Draft} */
  #draft = { tubes: Array(TUBES.usual).fill(""), capacity: CAPACITY.usual, names: {} };
  #board = new Board({ playable: true });
  #palette = new Palette((letter) => this.#enter(letter));
  /** @type {Cursor} */
  #cursor = { tube: 0, height: 0 };
  #caret = h("span", { class: "caret" });
  #status = h("p", { class: "solver-status", role: "status" });
  #tubeCount = stepper("tubes", TUBES, (count) => this.#resize(count, this.#draft.capacity));
  #capacity = stepper("capacity", CAPACITY, (size) => this.#resize(this.tubes.length, size));
  #paste;

  /**
   * @param {SortSession} session
   * @param {HTMLElement} solveButton
   */
  constructor(session, solveButton) {
    this.#paste = new PasteBox(session, (draft) => this.#show(draft));
    const clear = () => this.#paint(this.tubes.map(() => ""));
    const example = () => this.#paint(splitLevel(EXAMPLE), CAPACITY.usual);
    const shortcuts = [
      button({ label: t("solver.example"), icon: "shuffle", run: example }),
      button({ label: t("solver.clear"), icon: "trash", run: clear }),
    ];
    const sizes = h("div", { class: "steppers" }, this.#tubeCount.element, this.#capacity.element);
    const boardColumn = [
      sizes,
      this.#board.element,
      this.#palette.element,
      this.#status,
      solveButton,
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

  get tubes() {
    return this.#draft.tubes;
  }

  focus() {
    this.#board.tubes[0].focus();
  }

  /**
   * Begin with what the screen was left with, or else with the level in the address.
   * @param {URLSearchParams} query
   */
  begin(query) {
    const saved = recall("editor");
    if (saved) {
      this.#show(saved.draft, saved.cursor);
      this.#paste.restore(saved.paste);
    } else this.#followLink(query);
    remember("editor", () => ({
      draft: this.#draft,
      cursor: this.#cursor,
      paste: this.#paste.contents,
    }));
  }

  /** @param {URLSearchParams} query */
  #followLink(query) {
    const level = query.get("level") ?? "";
    const tubes = splitLevel(level);
    const capacity = Math.max(
      Number(query.get("capacity")) || 0,
      ...tubes.map((tube) => tube.length),
    );
    const isDraft = /^([A-P]+|-)(\/([A-P]+|-)){1,19}$/.test(level) && /^[2-8]$/.test(`${capacity}`);
    if (isDraft && query.has("capacity")) return this.#paint(tubes, capacity);
    this.#show(this.#draft);
    if (level) this.#paste.type(level);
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
    const { tubes, capacity, names } = this.#draft;
    const balls = tubes.join("");
    const counts = [...LETTERS]
      .map((letter) => ({ letter, count: balls.split(letter).length - 1 }))
      .filter(({ count }) => count > 0 && count !== capacity)
      .map(({ letter, count }) => `${names[letter] ?? describeBall(letter)}: ${count}`);
    if (failure) this.say(explain(failure), "warning");
    else if (!balls) this.say(t("solver.blank"), "warning");
    else if (counts.length > 0)
      this.say(t("solver.miscount", { capacity, counts: counts.join(", ") }), "warning");
    else return this.#draft;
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
    const [, letter] = /^Key([A-P])$/.exec(event.code) ?? [];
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
    this.#paint(after.tubes, capacity, after.cursor);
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

  /**
   * @param {number} count
   * @param {number} capacity
   */
  #resize(count, capacity) {
    const tubes = [...this.tubes, ""].slice(0, count);
    this.#paint(
      tubes.map((tube) => tube.slice(0, capacity)),
      capacity,
    );
  }

  /**
   * @param {string[]} tubes
   * @param {number} [capacity]
   * @param {Cursor} [cursor]
   */
  #paint(tubes, capacity = this.#draft.capacity, cursor = undefined) {
    const isBlank = !tubes.join("");
    this.#paste.mirror(isBlank ? "" : formatLevel(tubes));
    this.#show({ tubes, capacity, names: isBlank ? {} : this.#draft.names }, cursor);
  }

  /** @param {Draft} draft */
  #show(draft, cursor = freePlace(draft.tubes, draft.capacity, 0)) {
    const { tubes, capacity } = draft;
    this.#draft = draft;
    this.say("");
    setStyle(this.#board.element, { "--cells": tubes.length * (capacity + 2) });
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
