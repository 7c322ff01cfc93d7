// Which keys and gamepad buttons do what. Keys are physical (`event.code`), so any layout works.

import { prefer, preference } from "/shell/preferences.js";
import { t } from "/shell/text.js";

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

const PREFERENCE = "duel.bindings";
const VERSION = 1;

/** A gamepad's code is `b` and a button's number, or `a`, an axis's number and its sign. */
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

/** @type {Record<string, string>} */
const KEY_CAPS = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Semicolon: ";",
  Quote: "'",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Minus: "-",
  Equal: "=",
  Backquote: "`",
};

/** @param {any} stored @returns {stored is Bindings} */
function isSound(stored) {
  /** @param {any} layout */
  const isLayout = (layout) =>
    COMMANDS.every((command) =>
      [0, 1].every((slot) => typeof layout?.[command]?.[slot] === "string"),
    );
  const layouts = [0, 1].flatMap((player) => [stored.keys?.[player], stored.pads?.[player]]);
  return stored.v === VERSION && layouts.every(isLayout);
}

const stored = preference(PREFERENCE, {});
let current = isSound(stored) ? stored : DEFAULTS;

/** @param {Device} device @param {number} player */
export function layoutOf(device, player) {
  return current[device][player];
}

/** @param {Device} device @param {number} player @param {string} code */
export function commandFor(device, player, code) {
  return COMMANDS.find((command) => code && current[device][player][command].includes(code));
}

/**
 * What a code does now, if `player` would take it away by binding it. Players share a keyboard, but
 * each has a gamepad.
 * @param {Device} device @param {number} player @param {string} code
 */
export function useOf(device, player, code) {
  for (const holder of device === "keys" ? [0, 1] : [player]) {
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
  current = structuredClone(current);
  const use = useOf(device, player, code);
  if (use) {
    const layout = current[device][use.player];
    layout[use.command] = layout[use.command].map((bound) => (bound === code ? "" : bound));
  }
  current[device][player][command][slot] = code;
  return prefer(PREFERENCE, current);
}

export function resetBindings() {
  current = DEFAULTS;
  return prefer(PREFERENCE, current);
}

/** @param {keyof typeof REPEAT_DEFAULTS} which @returns {number} */
export function repeatMs(which) {
  return Math.max(preference(`duel.repeat-${which}`, REPEAT_DEFAULTS[which]), 1);
}

/** @param {Device} device @param {string} code */
export function describeCode(device, code) {
  if (device === "keys") return KEY_CAPS[code] ?? code.replace(/^(Key|Digit)/, "");
  const number = Number.parseInt(code.slice(1), 10);
  return code[0] === "b" ? t("pad.button", { number }) : t("pad.axis", { number }) + code.at(-1);
}
