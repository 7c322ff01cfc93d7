// Physical keys (`event.code`), so that any layout works.

import { keyIsForGame } from "/shell/dialog.js";

/**
 * @param {Record<string, (event: KeyboardEvent) => unknown>} commands
 * @param {() => boolean} [isActive]
 */
export function onKeys(commands, isActive = () => true) {
  addEventListener("keydown", (event) => {
    const { code, target } = event;
    const pressesControl =
      ["Space", "Enter"].includes(code) && target instanceof Element && target.closest("button, a");
    if (!(code in commands) || !isActive() || !keyIsForGame(event) || pressesControl) return;
    event.preventDefault();
    commands[code](event);
  });
}

/** A command for each of the keys 1 to `count`. @param {number} count @param {(index: number) => unknown} act */
export function digitKeys(count, act) {
  const entries = Array.from({ length: count }, (_, at) => [`Digit${at + 1}`, () => act(at)]);
  return Object.fromEntries(entries);
}
