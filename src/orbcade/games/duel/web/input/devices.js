// The keyboard and gamepads, reported as commands of player 0 or 1.

import { dialogIsOpen, keyIsForGame } from "shell/dialog.js";
import { listenToGamepads } from "shell/gamepads.js";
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

/**
 * A press that is not taken works the page's buttons.
 * @param {Listener} listener
 * @param {() => boolean} isBusy Whether a round is on screen with nothing to choose.
 */
export function listenToPads({ press, release }, isBusy) {
  listenToGamepads({
    press(pad, code) {
      if (dialogIsOpen()) return false;
      const command = PLAYERS.includes(pad) && commandFor("pads", pad, code);
      const isTaken = isBusy();
      if (!command || !(isTaken || command === "pause")) return isTaken;
      return press(pad, command, `pad ${pad} ${code}`) || isTaken;
    },
    release: (pad, code) => release(`pad ${pad} ${code}`),
  });
}
