// Steering by finger: swipes and taps anywhere on the board, and buttons under the thumbs.

import { h } from "shell/dom.js";
import { icon, iconFrom } from "shell/icons.js";
import { t } from "shell/text.js";

/**
 * @import { SeatInput, Steer } from "./seat-input.js"
 * @typedef {{seatInput: SeatInput, field: DOMRect}} Target What a finger steers.
 */

export const THUMBS_PREFERENCE = "duel.thumb-buttons";

/** In cells of the field. */
const CELLS_A_COLUMN = 0.85;
const CELLS_TO_DROP = 1.1;
const TAP_SLOP_PX = 12;
const FLICK_MS = 220;

const ICONS = {
  left: () => icon("left"),
  right: () => icon("right"),
  soft: () => icon("down"),
  drop: () => iconFrom("m6 4 6 5 6-5M6 10.5l6 5 6-5M6 20h12"),
  ccw: () => icon("restart"),
  cw: () => iconFrom("M19.7 14a8 8 0 1 1-1.5-7L20 9M20 4v5h-5"),
};

/** One finger, from touching to lifting. */
class Gesture {
  #hasSteered = false;
  /** The pair that it is pulling down, or 0. */
  #pulling = 0;
  #pulledAt = 0;

  /** @param {PointerEvent} start @param {Target} target */
  constructor(start, { seatInput, field }) {
    this.start = start;
    this.seatInput = seatInput;
    this.field = field;
    this.source = `finger ${start.pointerId}`;
    this.anchor = { x: start.clientX, y: start.clientY };
  }

  /** @param {PointerEvent} event @param {number} now */
  move({ clientX, clientY, timeStamp }, now) {
    const { anchor, seatInput } = this;
    const cell = this.field.width / 6;
    const [across, down] = [(clientX - anchor.x) / cell, (clientY - anchor.y) / cell];
    if (down > Math.abs(across) && down >= CELLS_TO_DROP) {
      // A thumb drifts sideways as it pulls down, and that must not count as a move.
      this.anchor = { x: clientX, y: clientY };
      if (this.#pulling) return;
      [this.#pulling, this.#pulledAt, this.#hasSteered] = [
        seatInput.prediction.number,
        timeStamp,
        true,
      ];
      seatInput.press(this.source, "soft", now);
      return;
    }
    const columns = Math.trunc(across / CELLS_A_COLUMN);
    if (columns === 0) return;
    this.#hasSteered = true;
    this.anchor = { x: anchor.x + columns * CELLS_A_COLUMN * cell, y: clientY };
    for (let step = 0; step < Math.abs(columns); step++) {
      seatInput.tap(columns < 0 ? "left" : "right", now);
    }
  }

  /** A pull ends with its pair, so that a resting finger does not drop the next. @param {number} now */
  tick(now) {
    if (this.#pulling && !this.seatInput.prediction.canSteer(now))
      this.seatInput.release(this.source, now);
  }

  /** @param {PointerEvent} event @param {number} now */
  end({ type, clientX, clientY, timeStamp }, now) {
    const { seatInput, start, field } = this;
    const travel = Math.hypot(clientX - start.clientX, clientY - start.clientY);
    const isFlick =
      this.#pulling === seatInput.prediction.number && timeStamp - this.#pulledAt < FLICK_MS;
    if (type === "pointerup" && isFlick) {
      if (seatInput.allows("drop")) seatInput.tap("drop", now);
      else seatInput.softDropFully(now);
    } else if (type === "pointerup" && !this.#hasSteered && travel < TAP_SLOP_PX) {
      seatInput.tap(clientX < field.x + field.width / 2 ? "ccw" : "cw", now);
    }
    seatInput.release(this.source, now);
  }
}

/**
 * @param {HTMLElement} surface
 * @param {(event: PointerEvent) => Target | null} targetOf
 * @param {() => number} now
 * @returns {() => void} To call on every frame.
 */
export function listenToSwipes(surface, targetOf, now) {
  /** @type {Map<number, Gesture>} */
  const gestures = new Map();
  surface.addEventListener("pointerdown", (event) => {
    const isOnButton = event.target instanceof Element && event.target.closest("button, a");
    const target = isOnButton || event.button !== 0 ? null : targetOf(event);
    if (!target) return;
    surface.setPointerCapture(event.pointerId);
    gestures.set(event.pointerId, new Gesture(event, target));
  });
  surface.addEventListener("pointermove", (event) =>
    gestures.get(event.pointerId)?.move(event, now()),
  );
  /** @param {PointerEvent} event */
  const end = (event) => {
    gestures.get(event.pointerId)?.end(event, now());
    gestures.delete(event.pointerId);
  };
  surface.addEventListener("pointerup", end);
  surface.addEventListener("pointercancel", end);
  return () => {
    for (const gesture of gestures.values()) gesture.tick(now());
  };
}

/**
 * @param {boolean} hasHardDrop
 * @param {(command: Steer, source: string) => void} press
 * @param {(source: string) => void} release
 */
export function thumbButtons(hasHardDrop, press, release) {
  /** @param {Steer} command */
  const control = (command) => {
    const source = `button ${command}`;
    const up = () => release(source);
    const props = {
      type: "button",
      class: `button ${command}`,
      "aria-label": t(`command.${command}`),
      onpointerdown: () => press(command, source),
      onpointerup: up,
      onpointercancel: up,
      onpointerleave: up,
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
      // A screen reader or a switch clicks without a pointer.
      onclick: (/** @type {MouseEvent} */ event) => {
        if (event.detail > 0) return;
        press(command, source);
        up();
      },
    };
    return h("button", props, ICONS[command]());
  };
  return h(
    "div",
    { class: "duel-thumbs" },
    h("div", {}, control("left"), control("right"), control("soft")),
    h("div", {}, control("ccw"), control("cw"), hasHardDrop && control("drop")),
  );
}
