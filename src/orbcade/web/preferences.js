// Settings that persist. They live in the profile, and every tab of it hears of each change.

import { boot } from "./boot.js";
import { Emitter } from "./emitter.js";
import { whileMounted } from "./lifetime.js";
import { transport } from "./transport.js";

/** Values travel as JSON texts, and this one means that there is none. */
const ABSENT = "null";

/** @type {Emitter<Record<string, null>>} Emits a preference's name when it changes, in any tab. */
export const preferenceChanges = new Emitter();
/** @type {Emitter<{change: null}>} Emits once for the changes that came from outside this tab. */
export const outsideChanges = new Emitter();

/** As the server last told them. */
const stored = new Map(Object.entries(boot.preferences));
/** @type {Map<string, {text: string}>} This tab's latest write to each, until it is answered. */
const unconfirmed = new Map();

transport.on("preferences", ({ changed }) => adopt(changed));
// Pushes are missed while there is no connection, as before the first. If this is refused, so
// are the screen's own requests, which say why.
transport.on("connect", () => refreshPreferences().catch(() => {}));

/**
 * The value, if it has the fallback's type. A game's names begin with its own: `sort.runs`.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function preference(name, fallback) {
  try {
    const value = JSON.parse(textOf(name));
    return value !== null && typeof value === typeof fallback ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * Call `apply` with the value now, and after each change.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {(value: T) => unknown} apply
 * @param {AbortSignal} [signal] Without one, it lasts as long as the page.
 */
export function followPreference(name, fallback, apply, signal) {
  const follow = () => apply(preference(name, fallback));
  preferenceChanges.on(name, follow, signal);
  follow();
}

/**
 * Takes effect at once, and resolves when stored. For a value with parts, use `updatePreference`.
 * @param {string} name
 * @param {unknown} value
 */
export async function prefer(name, value) {
  await whileMounted(write(name, JSON.stringify(value)));
}

/**
 * Change a value without undoing what another tab has just done to it. If the stored value is not
 * the one that this tab knew, `change` is asked again about the newer one.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {(value: T) => unknown} change Gives the new value, or undefined to leave it.
 * @returns {Promise<boolean>} Whether it was changed.
 */
export function updatePreference(name, fallback, change) {
  /** @returns {Promise<boolean>} */
  const attempt = async () => {
    const value = change(preference(name, fallback));
    if (value === undefined) return false;
    return (await write(name, JSON.stringify(value), textOf(name))) || attempt();
  };
  return whileMounted(attempt());
}

export async function refreshPreferences() {
  const all = await transport.request("preferences", {});
  adopt({ ...Object.fromEntries([...stored.keys()].map((name) => [name, ABSENT])), ...all });
}

/** @param {string} name */
function textOf(name) {
  return unconfirmed.get(name)?.text ?? stored.get(name) ?? ABSENT;
}

/**
 * @param {string} name
 * @param {() => unknown} change
 * @returns {boolean} Whether that changed the value, which the listeners are then told.
 */
function changing(name, change) {
  const before = textOf(name);
  change();
  if (textOf(name) === before) return false;
  preferenceChanges.emit(name, null);
  return true;
}

/** @param {Record<string, string>} texts */
function adopt(texts) {
  const changed = Object.keys(texts).filter((name) =>
    changing(name, () => stored.set(name, texts[name])),
  );
  if (changed.length > 0) outsideChanges.emit("change", null);
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} [replaces] It is stored only in place of this text.
 * @returns {Promise<boolean>} Whether it was stored.
 */
async function write(name, text, replaces) {
  const own = { text };
  const answer = transport.request("prefer", { name, value: text, replaces });
  changing(name, () => unconfirmed.set(name, own));
  try {
    stored.set(name, await answer);
    return stored.get(name) === text;
  } finally {
    if (unconfirmed.get(name) === own) changing(name, () => unconfirmed.delete(name));
  }
}
