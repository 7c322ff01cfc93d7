// The keyboard and gamepads, reported as commands of player 0 or 1.

import { dialogIsOpen, keyIsForGame } from "shell/dialog.js";
import { listen } from "shell/lifetime.js";
import { commandFor } from "./bindings.js";

/**
 * @import { Command } from "./bindings.js"
 *
 * @typedef {object} Listener
 * @property {(player: number, command: Command, source: string) => boolean} press
 *   Says whether the game took it.
 * @property {(player: number, command: Command, source: string) => boolean} hold
 *   The system repeats a key, which may have gone down while the clock stood still.
 * @property {(source: string) => void} release
 */

const AXIS_THRESHOLD = 0.5;
const PLAYERS = [0, 1];

/** @param {Listener} listener */
export function listenToKeys({ press, hold, release }) {
  /** @param {KeyboardEvent} event */
  const down = (event) => {
    if (!keyIsForGame(event)) return;
    for (const player of PLAYERS) {
      const isEscape = event.code === "Escape" && player === 0;
      const command = isEscape ? "pause" : commandFor("keys", player, event.code);
      const report = event.repeat ? hold : press;
      if (command && report(player, command, event.code)) event.preventDefault();
    }
  };
  listen("keydown", down);
  listen("keyup", (event) => release(event.code));
}

/** What is held on each connected gamepad, in the order that they were plugged in. */
export function heldOnPads() {
  const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
  return pads.map(({ buttons, axes }) => [
    ...buttons.flatMap(({ pressed }, index) => (pressed ? [`b${index}`] : [])),
    ...axes.flatMap((tilt, index) =>
      Math.abs(tilt) > AXIS_THRESHOLD ? [`a${index}${tilt < 0 ? "-" : "+"}`] : [],
    ),
  ]);
}

/**
 * Gamepads send no events.
 * @param {Listener} listener
 * @returns {() => void} To call on every frame.
 */
export function gamepadPoller({ press, release }) {
  /** @type {string[][]} */
  let before = [];
  return () => {
    const held = heldOnPads();
    for (const player of PLAYERS) {
      const [was, is] = [before[player] ?? [], held[player] ?? []];
      for (const code of was) if (!is.includes(code)) release(`pad ${player} ${code}`);
      for (const code of is.filter((code) => !was.includes(code))) {
        const command = commandFor("pads", player, code);
        if (command && !dialogIsOpen()) press(player, command, `pad ${player} ${code}`);
        // A result is a dialog, and a player with only a gamepad must get past it.
        else if (command === "pause") firstActionOfResult()?.click();
      }
    }
    before = held;
  };
}

/** @returns {HTMLElement | null} */
function firstActionOfResult() {
  return document.querySelector("dialog.result[open] .primary");
}
