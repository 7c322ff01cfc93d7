// Taps, drags and keys, passed to the move picker.

import { dialogIsOpen, keyIsForGame } from "shell/dialog.js";
import { historyCommand, letterOf } from "shell/keys.js";
import { listen } from "shell/lifetime.js";
import { report } from "shell/notices.js";

/**
 * @import { Board } from "./board.js"
 * @import { MovePicker } from "./move-picker.js"
 */

const DRAG_AFTER_PX = 12;
/** By physical key, so that every layout works. */
const TUBE_KEYS = [..."1234567890"].map((digit) => `Digit${digit}`).concat("Minus", "Equal");

/**
 * @param {Board} board
 * @param {EventTarget | null} target
 */
export function tubeOf(board, target) {
  const index = board.tubes.findIndex((tube) => target instanceof Node && tube.contains(target));
  return index < 0 ? null : index;
}

/**
 * A tube answers as it is pressed, and the same press may go on into a drag.
 * @param {Board} board
 * @param {MovePicker} picker
 */
export function listenToPointer(board, picker) {
  /** @type {{id: number, tube: number, x: number, y: number, dragged: boolean, again: boolean} | null} */
  let latest = null;

  board.element.addEventListener(
    "pointerdown",
    ({ target, button, pointerId, clientX, clientY }) => {
      const tube = tubeOf(board, target);
      if (button !== 0 || latest?.dragged) return;
      if (tube === null) return void picker.inTurn(() => picker.putBack());
      const press = { id: pointerId, tube, x: clientX, y: clientY, dragged: false, again: false };
      latest = press;
      picker.inTurn(() => {
        // Pressing the held ball's tube cancels only on release, since it may begin a drag.
        press.again = picker.holds(tube);
        return press.again || picker.tap(tube);
      });
    },
  );

  listen("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    if (latest?.id !== pointerId) return;
    latest.dragged ||= Math.hypot(x - latest.x, y - latest.y) > DRAG_AFTER_PX;
    if (latest.dragged && picker.held === latest.tube) board.carry(latest.tube, { x, y });
  });

  /** @param {PointerEvent} event */
  function endPress({ type, pointerId, clientX, clientY }) {
    if (latest?.id !== pointerId) return;
    const press = latest;
    const under =
      type === "pointerup" ? tubeOf(board, document.elementFromPoint(clientX, clientY)) : null;
    latest = null;
    picker.inTurn(() => {
      if (picker.held !== press.tube) return;
      if (press.dragged && !(press.again && under === press.tube)) return picker.drop(under);
      if (press.again) picker.putBack();
    });
  }
  listen("pointerup", endPress);
  listen("pointercancel", endPress);

  // Enter, Space and screen readers click with no pointer.
  board.element.addEventListener("click", ({ detail, target }) => {
    const tube = tubeOf(board, target);
    if (detail === 0 && tube !== null) picker.inTurn(() => picker.tap(tube));
  });
  board.element.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * Arrow keys walk between tubes, and between their rows.
 * @param {Board} board
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether it was an arrow key.
 */
export function walkTubes({ tubes }, { code }) {
  const columns = tubes.filter((tube) => tube.offsetTop === tubes[0].offsetTop).length;
  const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[code];
  if (stride === undefined) return false;
  const focused = tubes.findIndex((tube) => tube.matches(":focus"));
  tubes[focused < 0 ? 0 : (focused + stride + tubes.length) % tubes.length].focus();
  return true;
}

/**
 * @param {Board} board
 * @param {MovePicker} picker
 * @param {Record<string, () => unknown>} shortcuts What each lower-case letter does.
 */
export function listenToKeys(board, picker, shortcuts) {
  listen("keydown", (event) => {
    const { code, repeat, shiftKey } = event;
    if (!keyIsForGame(event) && (!historyCommand(event) || dialogIsOpen())) return;
    const key = TUBE_KEYS.indexOf(code.replace("Numpad", "Digit"));
    // Only where it is needed, since a French keyboard types its digits with Shift.
    const addsTen = shiftKey && key >= 0 && board.tubes.length > TUBE_KEYS.length;
    const tube = addsTen ? key + 10 : key;
    const letter = letterOf(event) ?? "";
    const shortcut = shortcuts[letter === "z" && shiftKey ? "y" : letter];
    if (walkTubes(board, event)) event.preventDefault();
    else if (repeat && letter !== "z" && letter !== "y") return;
    else if (code === "Escape") picker.inTurn(() => picker.putBack());
    else if (tube >= 0) picker.inTurn(() => picker.tap(tube));
    else if (shortcut) {
      event.preventDefault();
      Promise.resolve(shortcut()).catch(report);
    }
  });
}
