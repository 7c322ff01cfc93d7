// Garbage on its way. The rules settle a chain when it ends, but each step is shown as it bursts:
// it cancels its own tray's garbage, or is added to the other's, so that there is time to answer.

import { BURST_AT } from "games/chains/field/scenes.js";
import { h } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { observeSize } from "shell/lifetime.js";
import { animate, motionIsReduced } from "shell/motion.js";

/**
 * @import { DuelView, ExchangeView, SideView } from "../protocol.js"
 * @import { SidePanel } from "./side.js"
 */

const FLIGHT_MS = 420;
/** @type {ExchangeView} */
const NO_EXCHANGE = { cancelled: 0, sent: 0 };

/** What a side's chain has done once so many steps have burst. @param {SideView} side @param {number} steps */
function exchangeAfter({ firing }, steps) {
  return firing?.exchanges[Math.min(steps, firing.steps) - 1] ?? NO_EXCHANGE;
}

export class Attacks {
  /** @type {SideView[]} */
  #sides = [];
  /** @type {{field: number[], tray: number[]}[]} Their centers on the container, by seat. */
  #places = [];
  #container;
  #panels;
  #stepMs;

  /** @param {HTMLElement} container @param {SidePanel[]} panels @param {number} stepMs */
  constructor(container, panels, stepMs) {
    this.#container = container;
    this.#panels = panels;
    this.#stepMs = stepMs;
    for (const [seat, panel] of panels.entries()) panel.onBurst = (step) => this.#burst(seat, step);
    // Measured in mid-chain, they would cost that frame a layout.
    observeSize(container, () => this.#measure());
  }

  /** @param {DuelView} view */
  follow({ sides }) {
    this.#sides = sides;
  }

  /** Fill the trays. @param {number} now */
  render(now) {
    const exchanges = this.#sides.map((side) => {
      const elapsedSteps = side.firing ? (now - side.firing.at) / this.#stepMs : 0;
      return exchangeAfter(side, Math.floor(elapsedSteps + 1 - BURST_AT));
    });
    for (const [seat, { waiting }] of this.#sides.entries()) {
      const { field } = this.#panels[seat];
      field.setWaiting(waiting - exchanges[seat].cancelled, exchanges[1 - seat]?.sent);
    }
  }

  /** @param {number} seat @param {number} step From 1. */
  #burst(seat, step) {
    const [before, after] = [step - 1, step].map((n) => exchangeAfter(this.#sides[seat], n));
    const [cancelled, sent] = [after.cancelled - before.cancelled, after.sent - before.sent];
    const [own, other] = [this.#places[seat], this.#places[1 - seat]];
    if (cancelled && own) this.#throw(own.field, own.tray, `−${formatNumber(cancelled)}`);
    if (sent && other) this.#throw(own.field, other.tray, `+${formatNumber(sent)}`);
  }

  #measure() {
    const origin = this.#container.getBoundingClientRect();
    /** @param {HTMLElement} element */
    const center = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2 - origin.x, y + height / 2 - origin.y];
    };
    this.#places = this.#panels.map(({ frame, field }) => ({
      field: center(frame),
      tray: center(field.tray),
    }));
  }

  /** A figure that flies from a field to a tray. @param {number[]} start @param {number[]} end @param {string} text */
  async #throw(start, end, text) {
    if (motionIsReduced()) return;
    const bend = [start[0] * 0.65 + end[0] * 0.35, start[1] * 0.25 + end[1] * 0.75];
    const comet = h("b", { class: "duel-comet", "aria-hidden": true }, text);
    this.#container.append(comet);
    const translate = [start, bend, end].map(([x, y]) => `${x}px ${y}px`);
    const flight = { duration: FLIGHT_MS, easing: "ease-in" };
    await animate(comet, { translate, scale: [0.5, 1.3, 0.7] }, flight);
    comet.remove();
  }
}
