// Settings that persist. They live in the profile, so clearing the browser loses none.

import { boot } from "./boot.js";
import { Emitter } from "./emitter.js";
import { transport } from "./transport.js";

/** @type {Emitter<Record<string, any>>} Emits each new value under its preference's name. */
export const preferenceChanges = new Emitter();

/**
 * The stored value, if it has the fallback's type. A game's names begin with its own: `sort.runs`.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function preference(name, fallback) {
  try {
    const stored = JSON.parse(boot.preferences[name] ?? "null");
    return stored !== null && typeof stored === typeof fallback ? stored : fallback;
  } catch {
    return fallback;
  }
}

/**
 * Takes effect at once, and resolves when stored.
 * @param {string} name
 * @param {unknown} value
 */
export async function prefer(name, value) {
  boot.preferences[name] = JSON.stringify(value);
  preferenceChanges.emit(name, value);
  await transport.request("prefer", { name, value: boot.preferences[name] });
}
