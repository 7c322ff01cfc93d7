// The Lab's keys. A letter goes by what is printed on it, and any other key also by its place.

import { dialogIsOpen, keyIsForGame } from "shell/dialog.js";
import { historyCommand, isTyping, letterOf } from "shell/keys.js";
import { after, listen } from "shell/lifetime.js";

/**
 * @param {Record<string, (event: KeyboardEvent) => unknown>} commands By a letter in lower case,
 *   an `event.key` or an `event.code`.
 * @param {() => boolean} [isActive]
 */
export function onKeys(commands, isActive = () => true) {
  listen("keydown", (event) => {
    const { key, code, target } = event;
    // Some layouts type a bracket with AltGr and a digit's key, which must not act as the digit.
    const name = letterOf(event) ?? (/^(\[|\]|Enter)$/.test(key) ? key : code);
    const pressesControl =
      ["Space", "Enter"].includes(name) && target instanceof Element && target.closest("button, a");
    if (!(name in commands) || !isActive() || !keyIsForGame(event) || pressesControl) return;
    event.preventDefault();
    // Once the player steers, Space must drop the pair, and not press the last button again.
    if (/^(Arrow|Digit)/.test(name) && target instanceof HTMLElement) target.blur();
    commands[name](event);
  });
}

/** Keys that press buttons, once however long they are held. @param {Record<string, HTMLElement>} buttons */
export function buttonKeys(buttons) {
  /** @param {HTMLElement} control @returns {(event: KeyboardEvent) => unknown} */
  const press = (control) => (event) => event.repeat || control.click();
  return Object.fromEntries(Object.entries(buttons).map(([name, to]) => [name, press(to)]));
}

/** Ctrl or Command with Z, Shift+Z or Y. @param {{undo?: () => unknown, redo?: () => unknown}} commands */
export function onHistoryKeys(commands) {
  listen("keydown", (event) => {
    const name = historyCommand(event);
    const command = name && commands[name];
    if (!command || isTyping(event) || dialogIsOpen()) return;
    event.preventDefault();
    command();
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
