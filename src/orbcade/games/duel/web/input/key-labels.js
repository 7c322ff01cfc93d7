// Parts of the page that name keys, and keep up with the bindings and the keyboard's layout.

import { fill, h } from "shell/dom.js";
import { keyNames } from "shell/key-names.js";
import { scopedController } from "shell/lifetime.js";
import { preferenceChanges } from "shell/preferences.js";
import { t } from "shell/text.js";
import { BINDINGS_PREFERENCE, describeCode, layoutOf } from "./bindings.js";

/**
 * @import { Child } from "shell/dom.js"
 * @import { Command } from "./bindings.js"
 */

const PLAYERS = [0, 1];

/**
 * Fill an element, and again whenever a key changes, until it has left the page.
 * @template {HTMLElement} Filled
 * @param {Filled} element @param {() => Child | Child[]} build
 */
export function followingKeys(element, build) {
  const following = scopedController();
  const refill = () => (element.isConnected ? fill(element, build()) : following.abort());
  preferenceChanges.on(BINDINGS_PREFERENCE, refill, following.signal);
  keyNames.on("change", refill, following.signal);
  fill(element, build());
  return element;
}

/** @param {number} player @param {Command} command */
function namesOf(player, command) {
  const codes = layoutOf("keys", player)[command].filter(Boolean);
  return codes.map((code) => describeCode("keys", code));
}

/** The first key that does it for someone alone, who has both players' keys. @param {Command} command */
export function keyFor(command) {
  return PLAYERS.flatMap((player) => namesOf(player, command))[0] ?? "?";
}

/**
 * A row for each command. Two players have a column each, placed like their fields.
 * @param {readonly Command[]} commands @param {boolean} isForTwo
 */
export function keyTable(commands, isForTwo) {
  const players = isForTwo ? [...PLAYERS].reverse() : PLAYERS;
  /** @param {number} player @param {Command} command */
  const cell = (player, command) => {
    const names = namesOf(player, command);
    // The second player's spare slots have the usual keys for someone alone: Z, X and Space.
    const shown = isForTwo ? names : player === 0 ? names.slice(0, 1) : names.slice(-1);
    return h("td", {}, ...shown.map((name) => h("kbd", {}, name)));
  };
  /** @param {Command} command */
  const row = (command) => {
    const cells = players.map((player) => cell(player, command));
    return h("tr", {}, h("th", { scope: "row" }, t(`command.${command}`)), cells);
  };
  const names = players.map((player) =>
    h("th", { scope: "col" }, t("player", { number: player + 1 })),
  );
  const head = isForTwo && h("tr", {}, h("td"), names);
  return followingKeys(h("table", { class: "duel-keys" }), () => [head, ...commands.map(row)]);
}
