// Margin time: a countdown to it, and from then on how many times as much garbage points send.

import { h } from "shell/dom.js";
import { formatClock, formatNumber } from "shell/format.js";
import { bump } from "shell/motion.js";
import { announce } from "shell/notices.js";
import { t } from "shell/text.js";
import { sounds } from "./sounds.js";

/** @import { MarginView } from "games/chains/protocol.js" */

export class MarginClock {
  #figure = h("b");
  #gauge = h("div", { class: "duel-gauge", "aria-hidden": true });
  #line = h("p", { class: "duel-margin" }, h("small", {}, t("margin")), this.#figure);
  parts = [this.#line, this.#gauge];
  #margin;
  /** How often the target has fallen. */
  #falls = -1;
  #secondsLeft = -1;

  /** @param {MarginView} margin */
  constructor(margin) {
    this.#margin = margin;
    this.show(0);
  }

  /** @param {number} roundMs How long the round has lasted. */
  show(roundMs) {
    const { targets, starts_ms, every_ms } = this.#margin;
    const sinceMs = Math.max(roundMs, 0) - starts_ms;
    const falls =
      sinceMs < 0 ? 0 : Math.min(1 + Math.floor(sinceMs / every_ms), targets.length - 1);
    const secondsLeft = Math.max(Math.ceil(-sinceMs / 1000), 0);
    if (falls === this.#falls && secondsLeft === this.#secondsLeft) return;
    const isNews = falls > 0 && falls === this.#falls + 1;
    [this.#falls, this.#secondsLeft] = [falls, secondsLeft];

    const times = formatNumber(Math.round((10 * targets[0]) / targets[falls]) / 10);
    this.#figure.textContent = falls ? `×${times}` : formatClock(1000 * secondsLeft);
    this.#line.title = t("margin.target", { points: targets[falls] });
    this.#line.classList.toggle("begun", falls > 0);
    this.#gauge.style.setProperty("--full", `${(100 * falls) / (targets.length - 1)}%`);
    if (!isNews) return;
    bump(this.#figure);
    sounds.faster();
    announce(`${t("margin.begun")} ${this.#line.title}`);
  }
}
