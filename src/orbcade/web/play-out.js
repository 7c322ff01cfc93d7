// The time between a game's end and the card that covers it.

import { dialogIsOpen } from "./dialog.js";
import { guardAfter } from "./double-press.js";
import { listenToGamepads } from "./gamepads.js";
import { after, scopedController } from "./lifetime.js";
import { motionIsReduced } from "./motion.js";

/** Long enough to read the banners and see the loser fall. */
export const VERDICT_MS = 2600;
/** Presses this soon after the end were meant for the game. */
const STILL_PLAYING_MS = 700;
const SKIP_KEYS = ["Enter", " ", "Escape"];
/** The bottom face button and Start. */
const SKIP_BUTTONS = ["b0", "b9"];

/** @param {Event} event */
function isForControl({ target }) {
  const control = target instanceof Element && target.closest("a, button, input, select, textarea");
  return dialogIsOpen() || Boolean(control);
}

/** @param {() => void} skip @param {AbortSignal} signal */
function listenForSkip(skip, signal) {
  const options = { capture: true, signal };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.repeat || !SKIP_KEYS.includes(event.key) || isForControl(event)) return;
    // Left alone, it would also press the card's first button.
    event.preventDefault();
    event.stopImmediatePropagation();
    skip();
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (isForControl(event)) return;
    guardAfter(event);
    skip();
  };
  /** @param {number} _pad @param {string} code */
  const press = (_pad, code) => {
    const skips = SKIP_BUTTONS.includes(code) && !dialogIsOpen();
    if (skips) skip();
    return skips;
  };
  addEventListener("keydown", onKey, options);
  // A finger that has been down since play also clicks as it lifts.
  addEventListener("pointerdown", () => addEventListener("click", onClick, options), options);
  listenToGamepads({ press }, signal);
}

/**
 * Resolves once an ending has had its time, which reduced motion halves, or when a new press skips it.
 * @param {number} ms
 * @param {AbortSignal} signal It must abort when play goes on, or a press would be swallowed.
 * @returns {Promise<void>}
 */
export function playOut(ms, signal) {
  const controller = scopedController();
  return new Promise((resolve) => {
    const finish = () => {
      controller.abort();
      resolve();
    };
    signal.addEventListener("abort", finish, { signal: controller.signal });
    const cancels = [
      after(STILL_PLAYING_MS, () => listenForSkip(finish, controller.signal)),
      after(motionIsReduced() ? ms / 2 : ms, finish),
    ];
    for (const cancel of cancels) controller.signal.addEventListener("abort", cancel);
  });
}
