// A gamepad on any screen: the pad or stick moves the focus, A presses, and B closes a dialog.

import { closeTopDialogs } from "./dialog.js";

/** @typedef {readonly [across: number, down: number]} Direction */

/** @type {Record<string, Direction>} */
const DIRECTIONS = {
  b12: [0, -1],
  b13: [0, 1],
  b14: [-1, 0],
  b15: [1, 0],
  "a1-": [0, -1],
  "a1+": [0, 1],
  "a0-": [-1, 0],
  "a0+": [1, 0],
};
const [CONFIRM, BACK, START] = ["b0", "b1", "b9"];

const CONTROLS = "a[href], button, input, select, summary, [role='button']";
/** A control that is off to one side counts as this many times as far. */
const SIDEWAYS_COST = 4;
const SLIDER_STOPS = 20;
const SCROLL_PX = 120;

/** @param {string} code @param {{mayPress: boolean}} limits */
export function operatePage(code, { mayPress }) {
  const direction = DIRECTIONS[code];
  if (!direction && !(mayPress && [CONFIRM, BACK, START].includes(code))) return;
  showFocus();
  if (code === BACK) return closeTopDialogs(1);
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const controls = controlsIn(scope);
  const focused = controls.find((control) => control === document.activeElement);
  const primary = controls.find((control) => control.matches(".primary"));
  if (code === START) primary?.click();
  else if (!direction) focused ? focused.click() : focus(primary);
  else if (!focused) focus(primary ?? controls.find(isContent) ?? controls[0]);
  else if (!adjust(focused, direction[0])) {
    const next = neighbor(focused, direction, controls);
    if (next) focus(next);
    else scrollText(scope, direction[1]);
  }
}

/** A browser rings the focus only after a key. */
function showFocus() {
  const { classList } = document.documentElement;
  if (classList.contains("by-gamepad")) return;
  classList.add("by-gamepad");
  addEventListener("pointerdown", () => classList.remove("by-gamepad"), { once: true });
}

/** @param {Element} scope */
function controlsIn(scope) {
  return [...scope.querySelectorAll(CONTROLS)]
    .filter((control) => control instanceof HTMLElement)
    .filter(
      (control) =>
        control.getClientRects().length > 0 &&
        getComputedStyle(control).visibility === "visible" &&
        !control.matches(":disabled, [inert] *, details:not([open]) > :not(summary) *"),
    );
}

/** @param {HTMLElement} control */
function isContent(control) {
  return !control.closest("body > header, .dialog-head");
}

/** @param {HTMLElement | undefined} control */
function focus(control) {
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * Left and right change a slider or a list, as the arrow keys do.
 * @param {HTMLElement} control @param {number} across
 * @returns {boolean} Whether it was changed. At its end, the focus moves on.
 */
function adjust(control, across) {
  if (across === 0) return false;
  if (control instanceof HTMLSelectElement) {
    if (!control.options[control.selectedIndex + across]) return false;
    control.selectedIndex += across;
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    const { min, max, step, value } = control;
    const stride = Math.max((Number(max) - Number(min)) / SLIDER_STOPS, Number(step) || 1);
    control.valueAsNumber += across * stride;
    if (control.value === value) return false;
  } else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/**
 * A control's near and far edges along a direction, and its edges across it.
 * @param {HTMLElement} control @param {Direction} direction
 */
function edgesOf(control, [across, down]) {
  const { left, right, top, bottom } = (
    control.closest("label") ?? control
  ).getBoundingClientRect();
  const along = across ? [left * across, right * across] : [top * down, bottom * down];
  const [low, high] = across ? [top, bottom] : [left, right];
  return { near: Math.min(...along), far: Math.max(...along), low, high };
}

/** @param {HTMLElement} focused @param {Direction} direction @param {HTMLElement[]} controls */
function neighbor(focused, direction, controls) {
  const from = edgesOf(focused, direction);
  const candidates = controls.flatMap((control) => {
    const { near, far, low, high } = edgesOf(control, direction);
    if (near <= (from.near + from.far) / 2 || far <= from.far) return [];
    const aside = Math.max(low - from.high, from.low - high, 0);
    // What is scrolled out of a dialog's body lies under its buttons, and must still come first.
    const leavesBody = control.closest(".dialog-body") !== focused.closest(".dialog-body");
    return [{ control, leavesBody, cost: near - from.far + SIDEWAYS_COST * aside }];
  });
  candidates.sort((a, b) => Number(a.leavesBody) - Number(b.leavesBody) || a.cost - b.cost);
  return candidates.at(0)?.control;
}

/** Past the last control there may be more to read. @param {Element} scope @param {number} down */
function scrollText(scope, down) {
  for (const part of scope.querySelectorAll(".dialog-body, main, main > *")) {
    if (/auto|scroll/.test(getComputedStyle(part).overflowY)) part.scrollBy(0, down * SCROLL_PX);
  }
}
