// A level as text: typed, pasted or opened from a file. The server reads it.

import { button, field, toggle } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { chooseFile } from "shell/files.js";
import { after, whileMounted } from "shell/lifetime.js";
import { Problem } from "shell/problem.js";
import { explain, t } from "shell/text.js";
import { makeBall } from "../balls.js";
import { faultOf } from "./draft.js";
import { describeNotes } from "./notes.js";

/**
 * @import { SortSession } from "../level.js"
 * @import { Note, PastedLevel } from "../protocol.js"
 * @import { Draft } from "./draft.js"
 *
 * @typedef {object} LevelText
 * @property {string} text
 * @property {boolean} topFirst
 * @property {boolean} [columns]
 * @property {Note[]} [notes] On how it was read.
 * @property {"mirrored" | "read" | "unread" | "kept"} state It was written from the board; or the
 *   board was read from it; or it is newer than the board; or it could not be read, and the board
 *   has been painted since.
 */

const TYPING_PAUSE_MS = 350;
const MOST_CHARACTERS = 20_000;

export class PasteBox {
  #box = h("textarea", {
    rows: 6,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: t("solver.placeholder"),
  });
  #note = h("div", { class: "paste-note", role: "status" });
  #topFirst = toggle(t("solver.top_first"), false, () => this.#readAtOnce());
  #flip = /** @type {HTMLInputElement} */ (this.#topFirst.querySelector("input"));
  #columns = toggle(t("solver.columns"), false, () => this.#readAtOnce());
  #turn = /** @type {HTMLInputElement} */ (this.#columns.querySelector("input"));
  #session;
  #listeners;
  /** @type {(() => void) | null} Cancels the reading that waits for a pause in the typing. */
  #cancelReading = null;
  /** @type {Promise<unknown>} The error from reading the text as it stands, if any. */
  #outcome = Promise.resolve(null);
  /** Stands for a paste, or for typing up to a pause. It is one step to undo. */
  #gesture = {};

  /**
   * @param {SortSession} session
   * @param {object} listeners
   * @param {(text: LevelText, gesture: object) => void} listeners.onEdit
   * @param {(level: PastedLevel) => void} listeners.onRead
   * @param {(file: File) => unknown} listeners.onFile
   */
  constructor(session, listeners) {
    this.#session = session;
    this.#listeners = listeners;
    const openFile = async () => {
      const file = await chooseFile();
      if (file) await listeners.onFile(file);
    };
    this.#box.addEventListener("input", (event) => {
      const isPaste = event instanceof InputEvent && event.inputType.startsWith("insertFrom");
      if (isPaste || !this.#cancelReading) this.#gesture = {};
      this.#noteEdit();
      this.#cancelReading = after(TYPING_PAUSE_MS, () => this.#read());
    });
    const open = button({ label: t("solver.open"), icon: "upload", run: openFile });
    this.element = h(
      "div",
      { class: "panel stack" },
      field(t("solver.paste"), this.#box),
      this.#note,
      this.#topFirst,
      this.#columns,
      open,
    );
  }

  /**
   * @param {LevelText} text
   * @param {Draft} draft The board's.
   */
  show({ text, topFirst, columns = false, notes = [], state }, draft) {
    this.#forget();
    // Setting the same text again would move the caret.
    if (text !== this.#box.value) this.#box.value = text;
    this.#flip.checked = topFirst;
    this.#turn.checked = columns;
    if (state === "unread") return this.#read();
    if (state === "kept") return fill(this.#note, h("p", { class: "soft" }, t("solver.kept")));
    const fault = state === "read" && faultOf(draft);
    const chips = Object.entries(draft.names).map(([letter, name]) =>
      h("span", { class: "chip" }, makeBall(letter, draft.tints), name),
    );
    fill(this.#note, fault && h("p", { class: "refusal" }, fault), describeNotes(notes), chips);
  }

  /** @param {File} file */
  async open(file) {
    const text = await whileMounted(textOf(file));
    if (text === null) {
      fill(this.#note, h("p", { class: "refusal" }, t("solver.encoding")));
      return this.#note.scrollIntoView({ block: "nearest" });
    }
    this.enter(text);
  }

  /** @param {string} text */
  enter(text) {
    this.#box.value = text;
    this.#readAtOnce();
  }

  /** Resolves once the text as it stands has been read, with the error if there was one. */
  settled() {
    if (this.#cancelReading) this.#read();
    return this.#outcome;
  }

  #readAtOnce() {
    this.#gesture = {};
    this.#noteEdit();
    this.#read();
  }

  #noteEdit() {
    this.#dropReading();
    const [text, topFirst, columns] = [this.#box.value, this.#flip.checked, this.#turn.checked];
    this.#listeners.onEdit({ text, topFirst, columns, state: "unread" }, this.#gesture);
  }

  #dropReading() {
    this.#cancelReading?.();
    this.#cancelReading = null;
    this.#outcome = Promise.resolve(null);
  }

  #forget() {
    this.#dropReading();
    this.#box.ariaInvalid = null;
    fill(this.#note);
  }

  #read() {
    this.#forget();
    const text = this.#box.value;
    if (!text.trim()) return;
    const reading =
      text.length > MOST_CHARACTERS
        ? Promise.reject(tooLong())
        : this.#session.tool("read", {
            text: text.replace(/\p{Cs}/gu, ""),
            top_first: this.#flip.checked,
            columns: this.#turn.checked,
          });
    const outcome = reading.then(
      (level) => {
        if (this.#outcome === outcome) this.#listeners.onRead(level);
        return null;
      },
      (/** @type {unknown} */ error) => {
        if (this.#outcome !== outcome) return null;
        this.#box.ariaInvalid = "true";
        fill(this.#note, h("p", { class: "refusal" }, explain(error)));
        return error;
      },
    );
    this.#outcome = outcome;
  }
}

function tooLong() {
  const message = t("solver.too_long", { most: MOST_CHARACTERS });
  return new Problem({ code: "sort_text_too_long", message, details: { most: MOST_CHARACTERS } });
}

/**
 * Null unless it is UTF-8, or UTF-16 with or without its mark. Bytes that cannot be decoded all
 * look alike, so two names could pass for one.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.slice(0, 4 * MOST_CHARACTERS + 8).arrayBuffer());
  const [first, second] = bytes;
  const encoding =
    first === 0xff || second === 0
      ? "utf-16le"
      : first === 0xfe || first === 0
        ? "utf-16be"
        : "utf-8";
  try {
    // Only the start of a long file was read, and that may end inside a character.
    const stream = bytes.length < file.size;
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream });
  } catch {
    return null;
  }
}
