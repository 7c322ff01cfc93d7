// What is printed on a physical key, in the player's own layout.
//
// Only Chromium tells, and only on a secure page. So each key that is pressed is noted as well,
// and one that never was has its US name.

import { Emitter } from "./emitter.js";
import { readTabStorage, writeTabStorage } from "./tab-storage.js";

const STORAGE_NAME = "key-names";

/** @type {Record<string, string>} */
const US_NAMES = {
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

/** @type {Emitter<{change: null}>} */
export const keyNames = new Emitter();

/** @type {Record<string, string>} What each key has typed, by its code. */
const typed = JSON.parse(readTabStorage(STORAGE_NAME) ?? "{}");
/** @type {ReadonlyMap<string, string>} */
let layout = new Map();

/** @param {string} code An `event.code`. */
export function keyName(code) {
  const character = typed[code] ?? layout.get(code);
  if (!character) return US_NAMES[code] ?? code.replace(/^(Key|Digit)/, "");
  const capital = character.toUpperCase();
  // The capital of ß is two letters.
  return capital.length === 1 ? capital : character;
}

/** @param {KeyboardEvent} event */
function noteKey({ code, key, shiftKey, ctrlKey, altKey, metaKey }) {
  const isPlain = !(shiftKey || ctrlKey || altKey || metaKey) && /^\S$/.test(key);
  if (!isPlain || !code || code.startsWith("Numpad") || typed[code] === key) return;
  typed[code] = key;
  writeTabStorage(STORAGE_NAME, JSON.stringify(typed));
  keyNames.emit("change", null);
}

async function readLayout() {
  /** @type {Navigator & {keyboard?: {getLayoutMap?: () => Promise<typeof layout>}}} */
  const { keyboard } = navigator;
  // It is refused inside a frame.
  layout = (await keyboard?.getLayoutMap?.().catch(() => null)) ?? layout;
  keyNames.emit("change", null);
}

addEventListener("keydown", noteKey, { capture: true });
readLayout();
