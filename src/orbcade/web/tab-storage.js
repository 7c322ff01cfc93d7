// Text that this tab keeps through a reload. Where the browser refuses, it lasts until then.

import { siteUrl } from "./address.js";

/** @type {Map<string, string | null>} */
const written = new Map();

/** @param {string} name Several sites may share an origin, so the key holds this one's path. */
export const storageKey = (name) => `orbcade:${siteUrl.pathname}:${name}`;

/** @param {string} name */
export function readTabStorage(name) {
  if (written.has(name)) return written.get(name) ?? null;
  try {
    return sessionStorage.getItem(storageKey(name));
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} text Null removes it.
 * @returns {boolean} Whether the browser stored it.
 */
export function writeTabStorage(name, text) {
  written.set(name, text);
  try {
    // Removed first, so that a refused write leaves no older text to be read after a reload.
    sessionStorage.removeItem(storageKey(name));
    if (text !== null) sessionStorage.setItem(storageKey(name), text);
    return true;
  } catch {
    return false;
  }
}

/** `crypto.randomUUID` is missing on plain http. */
export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
