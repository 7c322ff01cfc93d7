// An HP bar. What was just lost lingers for a moment behind what is left.

import { h, setStyle } from "shell/dom.js";
import { formatNumber } from "shell/format.js";

const LOW_SHARE = 0.3;

export class Meter {
  #figures = h("span");
  element = h(
    "div",
    { class: "meter", role: "meter", "aria-valuemin": 0 },
    h("i", { class: "meter-lost" }),
    h("i", { class: "meter-left" }),
    this.#figures,
  );

  /**
   * @param {string} label
   * @param {number} most
   * @param {number} value
   */
  reset(label, most, value) {
    this.element.ariaLabel = label;
    this.element.ariaValueMax = `${most}`;
    this.set(value);
    // Only the bar's own slides: an endless animation, such as the coach's glow, cannot finish.
    for (const animation of this.element.getAnimations({ subtree: true })) {
      if (animation instanceof CSSTransition) animation.finish();
    }
  }

  /** @param {number} value */
  set(value) {
    const most = Number(this.element.ariaValueMax);
    this.element.ariaValueNow = `${value}`;
    this.#figures.textContent = `${formatNumber(value)} / ${formatNumber(most)}`;
    this.element.classList.toggle("low", value < most * LOW_SHARE);
    setStyle(this.element, { "--share": value / most });
  }
}
