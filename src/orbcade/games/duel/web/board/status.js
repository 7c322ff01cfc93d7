// Between the fields: lives or the tally, and the speed gauge or margin time.

import { fill, h } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { icon } from "shell/icons.js";
import { bump } from "shell/motion.js";
import { t } from "shell/text.js";
import { ruleSetOf, rules, traitsOf } from "../rules.js";
import { MarginClock } from "./margin.js";
import { sounds } from "./sounds.js";

/** @import { DuelView, GameSettings } from "../protocol.js" */

export class Status {
  #standing = h("div", { class: "duel-standing" });
  #speedLevel = h("b");
  #gauge = h("div", { class: "duel-gauge", role: "meter", "aria-label": t("option.speed") });
  element = h("div", { class: "duel-status night" });
  #margin;
  #settings;
  #seats;

  /** @param {GameSettings} settings @param {number[]} seats From left to right. */
  constructor(settings, seats) {
    this.#settings = settings;
    this.#seats = seats;
    this.#gauge.ariaValueMin = "1";
    this.#gauge.ariaValueMax = String(Math.max(this.#speedLevelAt(settings.fastest_row_ms), 2));
    this.#showSpeedLevel(1);
    const { margin, has_timing } = ruleSetOf(settings);
    this.#margin = margin && seats.length > 1 ? new MarginClock(margin) : null;
    const speed = [h("p", {}, h("small", {}, t("option.speed")), this.#speedLevel), this.#gauge];
    fill(this.element, this.#standing, this.#margin?.parts ?? speed);
    // Alone and at a steady speed, there is nothing to show.
    this.element.hidden = !this.#margin && has_timing && settings.speed === "auto";
  }

  /** @param {number} roundMs How long the round has lasted. */
  render(roundMs) {
    this.#margin?.show(roundMs);
  }

  /** @param {DuelView} view @param {boolean} isJump Otherwise the speed can only have risen. */
  follow(view, isJump) {
    const key = String([view.lives, view.wins]);
    if (key !== this.#standing.dataset.key) {
      this.#standing.dataset.key = key;
      fill(this.#standing, view.lives === null ? this.#tally(view) : hearts(view.lives));
    }
    const speeds = view.sides.flatMap(({ pair }) => (pair ? [pair.row_ms] : []));
    if (speeds.length === 0) return;
    const [speedLevel, shown] = [
      this.#speedLevelAt(Math.min(...speeds)),
      Number(this.#gauge.ariaValueNow),
    ];
    if (isJump || speedLevel > shown) this.#showSpeedLevel(speedLevel);
    if (!isJump && speedLevel === shown + 1) {
      bump(this.#speedLevel);
      sounds.faster();
    }
  }

  /** @param {DuelView} view */
  #tally({ wins }) {
    if (!traitsOf(this.#settings).is_open_ended && this.#settings.first_to < 2) return null;
    return h("b", {}, this.#seats.map((seat) => formatNumber(wins[seat])).join(" : "));
  }

  /** @param {number} rowMs */
  #speedLevelAt(rowMs) {
    return 1 + Math.round((this.#settings.first_row_ms - rowMs) / rules().speed_up_ms);
  }

  /** @param {number} speedLevel */
  #showSpeedLevel(speedLevel) {
    this.#speedLevel.textContent = formatNumber(speedLevel);
    this.#gauge.ariaValueNow = String(speedLevel);
    this.#gauge.style.setProperty(
      "--full",
      `${(100 * speedLevel) / Number(this.#gauge.ariaValueMax)}%`,
    );
  }
}

/** @param {number} lives */
export function hearts(lives) {
  const all = Array.from({ length: rules().lives }, (_, index) =>
    h("span", { class: index < lives ? "full" : "" }, icon("heart")),
  );
  const label = t("lives", { count: lives });
  return h("span", { class: "duel-hearts", role: "img", "aria-label": label }, all);
}
