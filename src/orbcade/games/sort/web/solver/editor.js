// The level editor. A level is painted, typed or read from a picture, and text and board agree.

import { button, toggle } from "shell/controls.js";
import { fill, h, setStyle } from "shell/dom.js";
import { EditHistory } from "shell/edit-history.js";
import { replaceAddress } from "shell/history.js";
import { shake } from "shell/motion.js";
import { announce } from "shell/notices.js";
import { recall, remember } from "shell/screen-state.js";
import { cues } from "shell/sound.js";
import { explain, t } from "shell/text.js";
import { Board } from "../board.js";
import { sounds } from "../effects.js";
import { tubeOf, walkTubes } from "../input.js";
import { splitLevel } from "../level.js";
import { blank, contentsInLink, mirrored, painted, withSpares } from "./contents.js";
import { erase, freePlace, nearest, write } from "./cursor.js";
import { draftOf, faultOf, solverAddress, tallest } from "./draft.js";
import { letterOfKey, Palette } from "./palette.js";
import { PasteBox } from "./paste.js";
import { decodePicture, isPicture, packPixels } from "./picture-file.js";
import { placesOf, Screenshot } from "./screenshot.js";
import { stepper } from "./stepper.js";

/**
 * @import { Child } from "shell/dom.js"
 * @import { SortScreen } from "../level.js"
 * @import { Contents } from "./contents.js"
 * @import { Cursor } from "./cursor.js"
 * @import { Draft } from "./draft.js"
 */

const TUBES = { least: 2, most: 20 };
const CAPACITY = { least: 2, most: 8, usual: 4 };
/** Above the top ball in a picture of a tube, in balls. */
const HEADROOM = 0.4;
const EXAMPLE = "BCFD/BDEA/DEED/CBFA/FCFA/ABCE/-/-";

export class Editor {
  #board = new Board({ playable: true });
  #palette = new Palette((letter) => this.#enter(letter), { hidden: true });
  /** @type {Cursor} */
  #cursor = { tube: 0, height: 0 };
  #caret = h("span", { class: "caret" });
  #status = h("div", { class: "solver-status", role: "status" });
  #pictureStatus = h("div", { class: "picture-status", role: "status" });
  #tubeCount = stepper("tubes", TUBES, (count) => this.#setTubeCount(count));
  #capacity = stepper("capacity", CAPACITY, (capacity) => this.paint({ capacity }));
  #rule = toggle(t("solver.pour"), false, (pour) => this.#setRule(pour));
  /** @type {object | null} Stands for the picture that is being read. Any edit drops it. */
  #opening = null;
  #session;
  #screenshot;
  #paste;
  /** @type {EditHistory<Contents>} */
  #edits;

  /**
   * @param {SortScreen} screen
   * @param {() => unknown} solve
   */
  constructor({ session, query }, solve) {
    const edits = new EditHistory("contents", contentsInLink(query, CAPACITY.usual), () =>
      this.#show(),
    );
    this.#session = session;
    this.#edits = edits;
    this.#screenshot = new Screenshot({
      onTap: (tube, share) =>
        this.#pick({ tube, height: Math.floor(share * (this.draft.capacity + HEADROOM)) }),
      onConfirm: solve,
    });
    this.#rule.title = t("solver.pour.note");
    const solveButton = button({
      label: t("solver.solve"),
      icon: "search",
      look: "primary",
      run: solve,
    });
    this.#paste = new PasteBox(session, {
      onEdit: (text, gesture) => {
        this.#dropOpening();
        edits.record({ ...edits.value, text }, gesture);
      },
      onRead: (level) => {
        const draft = draftOf(level, this.draft.pour);
        edits.amend({ draft, text: { ...edits.value.text, notes: level.notes, state: "read" } });
        this.#show();
      },
      onFile: (file) => this.open(file),
    });
    const clear = () => this.#replace(blank(this.draft.capacity, this.draft.pour));
    const example = () => {
      const { draft } = blank(CAPACITY.usual, this.draft.pour);
      this.#replace(mirrored({ ...draft, tubes: splitLevel(EXAMPLE) }, false));
    };
    const shortcuts = [
      button({ label: t("solver.example"), icon: "shuffle", run: example }),
      button({ label: t("solver.clear"), icon: "trash", run: clear }),
    ];
    const sizes = [this.#tubeCount.element, this.#capacity.element, this.#rule];
    const travel = h("div", { class: "edit-history" }, edits.undoButton, edits.redoButton);
    const boardColumn = [
      this.#pictureStatus,
      h("div", { class: "steppers" }, sizes),
      this.#screenshot.verdict,
      h("div", { class: "solver-boards" }, this.#screenshot.element, this.#board.element),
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
      if (tube !== null && tube !== this.#cursor.tube) this.#pick({ tube, height: CAPACITY.most });
    });
  }

  get draft() {
    return this.#edits.value.draft;
  }

  /** Where each tube stands in the picture, if the level still has the picture's tubes. */
  get places() {
    const { sighting, draft } = this.#edits.value;
    return sighting?.boxes.length === draft.tubes.length ? placesOf(sighting) : undefined;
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
   * @param {Child} [remedy]
   */
  say(text, look, remedy) {
    fill(this.#status, text && h("p", { class: look && "refusal" }, text), remedy);
    if (text) this.#status.scrollIntoView({ block: "nearest" });
    if (look) cues.refuse();
  }

  /** @param {File} file A screenshot, or text. */
  async open(file) {
    if (!isPicture(file)) return this.#paste.open(file);
    // Text that is still being read would count as an edit when it arrived.
    await this.#paste.settled();
    const opening = {};
    this.#opening = opening;
    this.#sayOfPicture(t("picture.reading"));
    try {
      const canvas = await decodePicture(file);
      const level = await this.#session.tool("read_picture", await packPixels(canvas));
      if (this.#opening !== opening) return;
      const { boxes, notes, sure } = level;
      const sighting = { id: this.#screenshot.keep(canvas), boxes, notes, sure };
      this.#edits.record({ ...mirrored(draftOf(level, false), false), sighting });
      this.#show();
      this.element.classList.add("comparing");
      // Where they do not all fit, the later ones win.
      for (const part of [
        this.#palette.element,
        this.#screenshot.verdict,
        this.#screenshot.element,
      ])
        part.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (this.#opening !== opening) return;
      this.#opening = null;
      this.#sayOfPicture(explain(error), "refusal");
      cues.refuse();
    }
  }

  /** @param {string} text In place of what the text box holds. */
  read(text) {
    this.#paste.enter(text);
  }

  /** @param {number} count */
  canAddTubes(count) {
    return this.draft.tubes.length + count <= TUBES.most;
  }

  /** @param {number} count */
  addTubes(count) {
    this.#setTubeCount(this.draft.tubes.length + count);
  }

  /**
   * @param {Partial<Draft>} changes
   * @param {Cursor} [cursor]
   */
  paint(changes, cursor) {
    const draft = { ...this.draft, ...changes };
    if (this.#edits.value.grows) draft.tubes = withSpares(draft.tubes, draft.capacity, TUBES.most);
    this.#edits.record(painted(this.#edits.value, draft));
    this.#show(cursor);
  }

  /** The level, if it is whole. Otherwise the player is told what is wrong. */
  async finish() {
    // The board is about to be replaced.
    if (this.#opening) {
      this.#pictureStatus.scrollIntoView({ block: "nearest" });
      return null;
    }
    const failure = await this.#paste.settled();
    const fault = failure ? explain(failure) : faultOf(this.draft);
    if (!fault) return this.draft;
    this.say(fault, "warning");
    return null;
  }

  /**
   * @param {string} text
   * @param {"refusal"} [look]
   */
  #sayOfPicture(text, look) {
    fill(this.#pictureStatus, h("p", { class: look }, text));
    this.#pictureStatus.scrollIntoView({ block: "nearest" });
  }

  #dropOpening() {
    this.#opening = null;
    fill(this.#pictureStatus);
  }

  /** @param {MouseEvent} event */
  #click({ target, clientY, detail }) {
    const tube = tubeOf(this.#board, target);
    if (tube === null) return;
    const balls = [...this.#board.tubes[tube].querySelectorAll(".orb")];
    const isUnder = (/** @type {Element} */ ball) => clientY < ball.getBoundingClientRect().top;
    // A click with no pointer, as by Enter, has no height.
    this.#pick({ tube, height: detail === 0 ? CAPACITY.most : balls.filter(isUnder).length });
    cues.tap();
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const letter = letterOfKey(event);
    if (letter !== null) {
      this.#enter(letter);
      this.#board.tubes[this.#cursor.tube].focus();
    } else if (!walkTubes(this.#board, event)) return;
    event.preventDefault();
  }

  /** @param {string} letter Nothing erases. */
  #enter(letter) {
    const { tubes, capacity } = this.draft;
    const before = { tubes, cursor: this.#cursor };
    const after = letter ? write(before, capacity, letter, TUBES.most) : erase(before);
    if (!after) return void shake(this.#board.tubes[before.cursor.tube]);
    this.paint({ tubes: after.tubes }, after.cursor);
    this.#caret.scrollIntoView({ block: "nearest" });
    announce(this.#board.tubes[(letter ? before : after).cursor.tube].ariaLabel ?? "");
    if (letter) sounds.land(before.cursor.height + 1);
    else sounds.putBack();
  }

  /** @param {Cursor} wanted A place that the player chose. */
  #pick(wanted) {
    this.element.classList.remove("comparing");
    this.#point(wanted);
  }

  /** @param {Cursor} wanted */
  #point(wanted) {
    this.#cursor = nearest(this.draft.tubes, this.draft.capacity, wanted);
    const { tube, height } = this.#cursor;
    for (const [index, each] of this.#board.tubes.entries())
      each.ariaCurrent = index === tube ? "true" : null;
    setStyle(this.#caret, { "--height": height });
    this.#board.tubes[tube].append(this.#caret);
    this.#screenshot.pointAt(tube);
  }

  /** @param {number} count */
  #setTubeCount(count) {
    const { tubes } = this.draft;
    const resized = Array.from({ length: count }, (_, index) => tubes[index] ?? "");
    const contents = painted(this.#edits.value, { ...this.draft, tubes: resized });
    this.#edits.record({ ...contents, grows: false });
    this.#show();
    if (tubes[count]) this.say(t("solver.undoable"));
  }

  /** @param {boolean} pour */
  #setRule(pour) {
    this.#edits.record({ ...this.#edits.value, draft: { ...this.draft, pour } });
    this.#show(this.#cursor);
  }

  /**
   * Start over, on the board and in the text.
   * @param {Contents} contents
   */
  #replace(contents) {
    const before = this.#edits.value;
    this.#edits.record(contents);
    this.#show();
    if (before.text.text && before !== this.#edits.value) this.say(t("solver.undoable"));
  }

  #show(cursor = freePlace(this.draft.tubes, this.draft.capacity, 0)) {
    const { draft, text, sighting } = this.#edits.value;
    const { tubes, capacity, tints = {}, pour = false } = draft;
    this.#dropOpening();
    this.element.classList.remove("comparing");
    this.#screenshot.show(sighting);
    this.#paste.show(text, draft);
    this.say("");
    setStyle(this.#board.element, {
      "--cells": tubes.length * (Math.max(capacity, tallest(tubes)) + 2),
    });
    this.#board.tints = tints;
    this.#board.show(tubes, capacity, { liquid: pour });
    this.#point(cursor);
    this.#palette.show(draft);
    this.#tubeCount.show(tubes.length);
    this.#capacity.show(capacity);
    /** @type {HTMLInputElement} */ (this.#rule.querySelector("input")).checked = pour;
    replaceAddress(solverAddress(draft));
  }
}
