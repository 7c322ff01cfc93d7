// Physical keys (`event.code`), so that any layout works.

import { keyIsForGame } from "shell/dialog.js";
import { after, listen } from "shell/lifetime.js";

/**
 * @param {Record<string, (event: KeyboardEvent) => unknown>} commands
 * @param {() => boolean} [isActive]
 */
export function onKeys(commands, isActive = () => true) {
  listen("keydown", (event) => {
    const { code, target } = event;
    const pressesControl =
      ["Space", "Enter"].includes(code) && target instanceof Element && target.closest("button, a");
    if (!(code in commands) || !isActive() || !keyIsForGame(event) || pressesControl) return;
    event.preventDefault();
    // Once the player steers, Space must drop the pair, and not press the last button again.
    if (/^(Arrow|Digit)/.test(code) && target instanceof HTMLElement) target.blur();
    commands[code](event);
  });
}

/** A control that was clicked gives the keys back to the game. @param {HTMLElement} area */
export function keepKeysAfterClicks(area) {
  const release = () => {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && area.contains(focused)) focused.blur();
  };
  /** @param {MouseEvent} event */
  const onClick = ({ detail: clicks }) => {
    if (clicks === 0) return;
    // Now, or a dialog would give the focus back; and later, since a label passes it on.
    release();
    after(0, release);
  };
  area.addEventListener("click", onClick, { capture: true });
}

/** A command for each of the keys 1 to `count`. @param {number} count @param {(index: number) => unknown} act */
export function digitKeys(count, act) {
  const entries = Array.from({ length: count }, (_, at) => [`Digit${at + 1}`, () => act(at)]);
  return Object.fromEntries(entries);
}
