// Which keys and gamepad buttons do what. Keys are physical (`event.code`), so any layout works.

import { keyName } from "shell/key-names.js";
import { followPreference, prefer, preference, updatePreference } from "shell/preferences.js";
import { t } from "shell/text.js";

/**
 * @typedef {typeof COMMANDS[number]} Command
 * @typedef {"keys" | "pads"} Device
 * @typedef {Record<Command, string[]>} Layout Two codes a command; "" is unbound.
 * @typedef {{v: number, keys: Layout[], pads: Layout[]}} Bindings A layout for each player.
 */

export const COMMANDS = /** @type {const} */ ([
  "left",
  "right",
  "ccw",
  "cw",
  "soft",
  "drop",
  "pause",
]);
export const REPEAT_DEFAULTS = { delay: 133, interval: 33 };

export const BINDINGS_PREFERENCE = "duel.bindings";
const VERSION = 1;

/** The codes are those of shell/gamepads.js. */
const PAD = {
  left: ["b14", "a0-"],
  right: ["b15", "a0+"],
  ccw: ["b0", "b2"],
  cw: ["b1", "b3"],
  soft: ["b13", "a1+"],
  drop: ["b12", ""],
  pause: ["b9", ""],
};

/** @type {Bindings} */
const DEFAULTS = {
  v: VERSION,
  keys: [
    {
      left: ["ArrowLeft", ""],
      right: ["ArrowRight", ""],
      ccw: ["ArrowUp", "Comma"],
      cw: ["Period", ""],
      soft: ["ArrowDown", ""],
      drop: ["Slash", ""],
      pause: ["KeyP", ""],
    },
    {
      left: ["KeyA", ""],
      right: ["KeyD", ""],
      ccw: ["KeyW", "KeyZ"],
      cw: ["KeyE", "KeyX"],
      soft: ["KeyS", ""],
      drop: ["KeyQ", "Space"],
      pause: ["", ""],
    },
  ],
  pads: [PAD, structuredClone(PAD)],
};

/** @param {any} stored @returns {stored is Bindings} */
function isValid(stored) {
  /** @param {any} layout */
  const isLayout = (layout) =>
    COMMANDS.every((command) =>
      [0, 1].every((slot) => typeof layout?.[command]?.[slot] === "string"),
    );
  const layouts = [0, 1].flatMap((player) => [stored.keys?.[player], stored.pads?.[player]]);
  return stored.v === VERSION && layouts.every(isLayout);
}

/** @param {object} stored */
const orDefaults = (stored) => (isValid(stored) ? stored : DEFAULTS);

/** Parsed once for each change, since it is read at every key press. */
let current = DEFAULTS;
followPreference(BINDINGS_PREFERENCE, {}, (stored) => {
  current = orDefaults(stored);
});

/** @param {Device} device @param {number} player */
export function layoutOf(device, player) {
  return current[device][player];
}

/** @param {Device} device @param {number} player @param {string} code */
export function commandFor(device, player, code) {
  return COMMANDS.find((command) => code && current[device][player][command].includes(code));
}

/** Players share a keyboard, but each has a gamepad. @param {Device} device @param {number} player */
function holdersOf(device, player) {
  return device === "keys" ? [0, 1] : [player];
}

/**
 * What a code does now, if `player` would take it away by binding it.
 * @param {Device} device @param {number} player @param {string} code
 */
export function useOf(device, player, code) {
  for (const holder of holdersOf(device, player)) {
    const command = commandFor(device, holder, code);
    if (command) return { player: holder, command };
  }
  return null;
}

/**
 * The code leaves whatever had it.
 * @param {Device} device @param {number} player
 * @param {Command} command @param {number} slot @param {string} code
 */
export function bind(device, player, command, slot, code) {
  return updatePreference(BINDINGS_PREFERENCE, {}, (stored) => {
    const bindings = structuredClone(orDefaults(stored));
    for (const layout of holdersOf(device, player).map((holder) => bindings[device][holder])) {
      for (const other of COMMANDS) {
        layout[other] = layout[other].map((bound) => (bound === code ? "" : bound));
      }
    }
    bindings[device][player][command][slot] = code;
    return bindings;
  });
}

export function resetBindings() {
  return prefer(BINDINGS_PREFERENCE, DEFAULTS);
}

/** @param {keyof typeof REPEAT_DEFAULTS} which @returns {number} */
export function repeatMs(which) {
  return Math.max(preference(`duel.repeat-${which}`, REPEAT_DEFAULTS[which]), 1);
}

/** @param {Device} device @param {string} code */
export function describeCode(device, code) {
  if (device === "keys") return code === "Space" ? t("key.space") : keyName(code);
  const number = Number.parseInt(code.slice(1), 10);
  return code[0] === "b" ? t("pad.button", { number }) : t("pad.axis", { number }) + code.at(-1);
}
