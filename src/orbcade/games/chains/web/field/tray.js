// The garbage that waits above a field: its count, and the same as symbols.

import { fill, h } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { bump } from "shell/motion.js";

const MOST_BIG_BALLS = 12;
const MOST_SYMBOLS = 6;
/** What each symbol stands for, where chains score points and send hundreds. */
const SYMBOLS = { comet: 1440, crown: 720, moon: 360, star: 180, rock: 30, big: 6, small: 1 };

/** A row of big balls, and under it a row of small ones. @param {number} count */
function ballRows(count) {
  /** @param {string} size @param {number} length */
  const row = (size, length) => h("div", { class: size }, ...Array.from({ length }, () => h("i")));
  const big = Math.min(Math.floor(count / SYMBOLS.big), MOST_BIG_BALLS);
  return [row("big", big), row("small", count % SYMBOLS.big)];
}

/** One row, the largest symbols first. @param {number} count */
function symbolRow(count) {
  const symbols = [];
  let left = count;
  for (const [name, worth] of Object.entries(SYMBOLS)) {
    for (; left >= worth && symbols.length < MOST_SYMBOLS; left -= worth) {
      symbols.push(h("i", { class: name }));
    }
  }
  return h("div", { class: "symbols" }, symbols);
}

export class Tray {
  element = h("div", { class: "chain-tray" });
  usesSymbols = false;
  #waiting = 0;
  #coming = 0;

  /**
   * @param {number} count Garbage that waits above the field.
   * @param {number} coming What the other field's chain will add when it ends, so far.
   */
  show(count, coming) {
    if (count === this.#waiting && coming === this.#coming) return;
    if (count > this.#waiting || coming > this.#coming) bump(this.element);
    [this.#waiting, this.#coming] = [count, coming];
    const figures = h(
      "p",
      {},
      coming > 0 && h("b", { class: "coming" }, `+${formatNumber(coming)}`),
      count > 0 && h("b", { class: "waiting" }, formatNumber(count)),
    );
    fill(this.element, figures, this.usesSymbols ? symbolRow(count + coming) : ballRows(count));
  }
}
