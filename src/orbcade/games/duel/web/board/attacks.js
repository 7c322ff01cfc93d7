// Garbage on its way. The rules settle a chain when it ends, but each step is shown as it bursts:
// it cancels its own tray's garbage, or is added to the other's, so that there is time to answer.

import { h } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { observeSize } from "shell/lifetime.js";
import { animate, motionIsReduced } from "shell/motion.js";

/**
 * @import { StepView } from "games/chains/protocol.js"
 * @import { DuelView, LockEvent } from "../protocol.js"
 * @import { SidePanel } from "./side.js"
 */

const FLIGHT_MS = 420;

export class Attacks {
  /** @type {{steps: StepView[], earned: number, waiting: number}[]} By seat. */
  #garbage;
  /** @type {{field: number[], tray: number[]}[]} Their centers on the container, by seat. */
  #places = [];
  #container;
  #sides;

  /** @param {HTMLElement} container @param {SidePanel[]} sides */
  constructor(container, sides) {
    this.#container = container;
    this.#sides = sides;
    this.#garbage = sides.map(() => ({ steps: [], earned: 0, waiting: 0 }));
    for (const [seat, side] of sides.entries()) side.onBurst = (step) => this.#burst(seat, step);
    // Measured in mid-chain, they would cost that frame a layout.
    observeSize(container, () => this.#measure());
  }

  /** @param {LockEvent} lock */
  begin({ seat, steps }) {
    this.#garbage[seat].steps = steps;
  }

  /** A field that jumps to the end of its chain has earned all of it. @param {DuelView} view */
  skipTo({ sides }) {
    this.#garbage = sides.map(({ firing, waiting }) => ({
      steps: [],
      earned: firing?.garbage ?? 0,
      waiting,
    }));
  }

  /** @param {DuelView} view */
  follow({ sides }) {
    for (const [seat, { firing, waiting }] of sides.entries()) {
      if (firing) this.#garbage[seat].waiting = waiting;
      else this.#garbage[seat] = { steps: [], earned: 0, waiting };
    }
    this.#fillTrays();
  }

  /** @param {number} seat @param {number} step From 1. */
  #burst(seat, step) {
    const state = this.#garbage[seat];
    if (step > state.steps.length) return;
    const before = state.earned;
    state.earned = state.steps.slice(0, step).reduce((sum, { garbage }) => sum + garbage, 0);
    const cancelled = Math.min(state.earned, state.waiting) - Math.min(before, state.waiting);
    const sent = state.earned - before - cancelled;
    const [own, other] = [this.#places[seat], this.#places[1 - seat]];
    if (cancelled && own) this.#throw(own.field, own.tray, `−${formatNumber(cancelled)}`);
    if (sent && other) this.#throw(own.field, other.tray, `+${formatNumber(sent)}`);
    this.#fillTrays();
  }

  #fillTrays() {
    const owed = this.#garbage.map(({ waiting, earned }) => waiting - earned);
    for (const [seat, { field }] of this.#sides.entries()) {
      field.setWaiting(Math.max(owed[seat], 0), Math.max(-(owed[1 - seat] ?? 0), 0));
    }
  }

  #measure() {
    const origin = this.#container.getBoundingClientRect();
    /** @param {HTMLElement} element */
    const center = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2 - origin.x, y + height / 2 - origin.y];
    };
    this.#places = this.#sides.map(({ frame, field }) => ({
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
