// A level as text: typed, pasted or opened from a file. The server reads it.

import { button, field, toggle } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { chooseFile } from "shell/files.js";
import { after, whileMounted } from "shell/lifetime.js";
import { orb } from "shell/orbs.js";
import { Problem } from "shell/problem.js";
import { explain, t } from "shell/text.js";
import { orbName, splitLevel } from "../level.js";

/**
 * @import { SortSession } from "../level.js"
 * @import { Draft } from "./editor.js"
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
  #topFirst = toggle(t("solver.top_first"), false, () => this.#read());
  #flip = /** @type {HTMLInputElement} */ (this.#topFirst.querySelector("input"));
  #session;
  #onRead;
  /** @type {(() => void) | null} Cancels the reading that waits for a pause in the typing. */
  #cancelReading = null;
  /** Otherwise the text only mirrors the board. */
  #isTyped = false;
  /** @type {Promise<unknown>} The error from reading the text as it stands, if any. */
  #outcome = Promise.resolve(null);

  /**
   * @param {SortSession} session
   * @param {(draft: Draft) => void} onRead
   */
  constructor(session, onRead) {
    this.#session = session;
    this.#onRead = onRead;
    const openFile = async () => {
      const file = await chooseFile();
      if (!file) return;
      const text = await whileMounted(textOf(file));
      if (text === null) fill(this.#note, h("p", { class: "refusal" }, t("solver.encoding")));
      else this.type(text);
    };
    this.#box.addEventListener("input", () => {
      this.#isTyped = true;
      this.#cancelReading?.();
      this.#cancelReading = after(TYPING_PAUSE_MS, () => this.#read());
    });
    const open = button({ label: t("solver.open"), icon: "upload", run: openFile });
    this.element = h(
      "div",
      { class: "panel stack" },
      field(t("solver.paste"), this.#box),
      this.#note,
      this.#topFirst,
      open,
    );
  }

  get contents() {
    return { text: this.#box.value, topFirst: this.#flip.checked, isTyped: this.#isTyped };
  }

  /** @param {PasteBox["contents"]} contents */
  restore({ text, topFirst, isTyped }) {
    [this.#box.value, this.#flip.checked] = [text, topFirst];
    if (isTyped) this.#read();
  }

  /** @param {string} text */
  type(text) {
    this.#box.value = text;
    this.#read();
  }

  /** @param {string} level What has been painted, in our notation, which is bottom first. */
  mirror(level) {
    this.#forget();
    this.#box.value = level;
    [this.#flip.checked, this.#isTyped] = [false, false];
  }

  /** Resolves once the text as it stands has been read, with the error if there was one. */
  settled() {
    if (this.#cancelReading) this.#read();
    return this.#outcome;
  }

  #forget() {
    this.#cancelReading?.();
    [this.#cancelReading, this.#outcome, this.#box.ariaInvalid] = [
      null,
      Promise.resolve(null),
      null,
    ];
    fill(this.#note);
  }

  #read() {
    this.#forget();
    this.#isTyped = true;
    const text = this.#box.value;
    if (!text.trim()) return;
    const reading =
      text.length > MOST_CHARACTERS
        ? Promise.reject(tooLong())
        : this.#session.tool("read", {
            text: text.replace(/\p{Cs}/gu, ""),
            top_first: this.#flip.checked,
          });
    const outcome = reading.then(
      ({ level, capacity, names }) => {
        if (this.#outcome !== outcome) return null;
        const renamed = Object.entries(names).filter(
          ([letter, name]) => letter !== name.toUpperCase(),
        );
        fill(
          this.#note,
          renamed.map(([letter, name]) => h("span", { class: "chip" }, orb(orbName(letter)), name)),
        );
        this.#onRead({ tubes: splitLevel(level), capacity, names: Object.fromEntries(renamed) });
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
