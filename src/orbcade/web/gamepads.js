// Gamepads, which send no events and so are polled. A screen may take their presses, and the rest
// work the page's buttons and dialogs.

import { operatePage } from "./gamepad-navigation.js";
import { screenSignal } from "./lifetime.js";

/**
 * A code is `b` and a button's number, or `a`, an axis's number and its sign. Pads are numbered
 * from 0 in the order that they were plugged in.
 * @typedef {object} PadListener
 * @property {(pad: number, code: string) => boolean} press Says whether it took the press.
 * @property {(pad: number, code: string) => void} [release]
 */

const AXIS_THRESHOLD = 0.5;
/** Buttons that are still being hit as a round ends must not answer what comes up. */
const QUIET_MS = 600;

/** @type {Set<PadListener>} */
const listeners = new Set();
/** @type {string[][]} By pad. */
let held = [];
let takenAt = -QUIET_MS;
let isPolling = false;

/**
 * The latest listener is asked first.
 * @param {PadListener} listener
 * @param {AbortSignal} [signal] One from `scopedController`, to stop before the screen does.
 */
export function listenToGamepads(listener, signal = screenSignal()) {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

/** It runs on every frame by itself. A game calls it before it draws, to save a frame of lag. */
export function pollGamepads() {
  const before = held;
  held = (navigator.getGamepads?.() ?? []).flatMap((pad) => (pad ? [codesHeld(pad)] : []));
  for (let pad = 0; pad < Math.max(before.length, held.length); pad++) {
    const [was, is] = [before[pad] ?? [], held[pad] ?? []];
    for (const code of was) if (!is.includes(code)) release(pad, code);
    for (const code of is) if (!was.includes(code)) press(pad, code);
  }
}

/** @param {Gamepad} pad */
function codesHeld({ buttons, axes }) {
  return [
    ...buttons.flatMap(({ pressed }, index) => (pressed ? [`b${index}`] : [])),
    ...axes.flatMap((tilt, index) =>
      Math.abs(tilt) > AXIS_THRESHOLD ? [`a${index}${tilt < 0 ? "-" : "+"}`] : [],
    ),
  ];
}

/** @param {number} pad @param {string} code */
function press(pad, code) {
  const now = performance.now();
  if ([...listeners].reverse().some((listener) => listener.press(pad, code))) takenAt = now;
  else operatePage(code, { mayPress: now - takenAt >= QUIET_MS });
}

/** @param {number} pad @param {string} code */
function release(pad, code) {
  for (const listener of listeners) listener.release?.(pad, code);
}

function pollWhileConnected() {
  pollGamepads();
  isPolling = held.length > 0;
  if (isPolling) requestAnimationFrame(pollWhileConnected);
}

export function startGamepads() {
  // compat: api.Window.gamepadconnected_event, since Chrome lacks only `ongamepadconnected`.
  addEventListener("gamepadconnected", () => isPolling || pollWhileConnected());
}
