// The second half of a double click or tap on a button does nothing: neither on that button, nor on
// whatever has taken its place. Only a button that repeats, such as Undo, takes it.

const DOUBLE_PRESS_MS = 350;
const DOUBLE_PRESS_PX = 20;

/** @type {WeakMap<EventTarget, {repeatsAs: string | null}>} */
const guarded = new WeakMap();
/** @type {{x: number, y: number, at: number, repeatsAs: string | null} | null} The latest click. */
let first = null;
/** @type {PointerEvent | null} The latest press, if it was a second one. */
let secondPress = null;

/**
 * @param {Element} control
 * @param {string | null} [repeatsAs] If it takes quick presses, a name that it shares with any
 *   button that is drawn in its place for the same job.
 */
export function guardPresses(control, repeatsAs = null) {
  guarded.set(control, { repeatsAs });
}

/** Treat a click as one on a button, since a card is about to open under it. @param {MouseEvent} click */
export function guardAfter({ clientX, clientY, timeStamp }) {
  first = { x: clientX, y: clientY, at: timeStamp, repeatsAs: null };
}

/** @param {Event} event */
function guardOf({ target }) {
  const control = target instanceof Element ? (target.closest("a, button") ?? target) : null;
  return control && guarded.get(control);
}

/** @param {PointerEvent} event */
function isSecondPress(event) {
  if (!first || event.timeStamp - first.at > DOUBLE_PRESS_MS) return false;
  if (Math.hypot(event.clientX - first.x, event.clientY - first.y) > DOUBLE_PRESS_PX) return false;
  return first.repeatsAs === null || first.repeatsAs !== guardOf(event)?.repeatsAs;
}

/** @param {PointerEvent} event */
function withholdSecondPress(event) {
  if (event.pointerId === secondPress?.pointerId) event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  secondPress = isSecondPress(event) ? event : null;
  withholdSecondPress(event);
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A key's click has no count. A mouse's is the system's own, while Safari counts no taps.
  if (event.detail === 0) return;
  if (secondPress && (secondPress.pointerType !== "mouse" || event.detail > 1)) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  const guard = guardOf(event);
  first = guard ? { ...guard, x: event.clientX, y: event.clientY, at: event.timeStamp } : null;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  // Browsers click the focused button again for as long as Enter is held, and as a held Space lifts.
  const isHeld = event.repeat && (event.key === "Enter" || event.key === " ");
  const isButton = event.target instanceof Element && event.target.matches("a, button");
  if (isHeld && isButton && guardOf(event)?.repeatsAs === null) event.preventDefault();
}

export function ignoreDoublePresses() {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", withholdSecondPress, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}
