// Moves against par, the stars still within reach, and the time.

import { fill, h, svg } from "shell/dom.js";
import { formatClock, formatNumber } from "shell/format.js";
import { screenSignal } from "shell/lifetime.js";
import { bump } from "shell/motion.js";
import { followPreference } from "shell/preferences.js";
import { t } from "shell/text.js";

/** @import { Snapshot } from "./level.js" */

export const HIDE_CLOCK = "sort.hide-clock";

const STAR = "m12 2.5 2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1L7.3 14 2.5 9.4l6.6-.9z";

/** @param {number} count Out of three. */
export function stars(count) {
  const three = [1, 2, 3].map((place) =>
    svg(
      "svg",
      { viewBox: "0 0 24 24", class: place <= count ? "earned" : "" },
      svg("path", { d: STAR }),
    ),
  );
  return h("span", { class: "stars", role: "img", "aria-label": t("stars", { count }) }, three);
}

export class Score {
  #moves = h("b", { class: "score-moves" });
  #par = h("b", { class: "score-par" });
  #time = h("b", { class: "score-time" });
  #stars = h("div", { class: "score-stars" });
  #parCell = h("p", {}, h("small", {}, t("par")), this.#par);
  #clock = h("p", {}, h("small", {}, t("measure.time_ms")), this.#time);
  element = h(
    "div",
    { class: "score" },
    h("p", {}, h("small", {}, t("measure.moves")), this.#moves),
    this.#parCell,
    this.#stars,
    this.#clock,
  );

  constructor() {
    const hide = (/** @type {boolean} */ isHidden) =>
      this.#clock.toggleAttribute("hidden", isHidden);
    followPreference(HIDE_CLOCK, false, hide, screenSignal());
  }

  /** @param {Pick<Snapshot, "view" | "measures">} game */
  show({ view, measures }) {
    const shown = formatNumber(measures.moves);
    if (measures.moves > 0 && shown !== this.#moves.textContent) bump(this.#moves);
    this.#moves.textContent = shown;
    this.#parCell.hidden = view.par === null;
    this.#par.textContent = view.par === null ? "" : formatNumber(view.par);
    fill(this.#stars, stars(measures.stars));
  }

  /** @param {number} ms */
  showTime(ms) {
    const shown = formatClock(ms);
    if (shown !== this.#time.textContent) this.#time.textContent = shown;
  }
}
