// What the builder wrote of this site, and the names under which the browser stores its parts.

import { siteUrl } from "shell/address.js";
import { boot } from "shell/boot.js";
import { storageKey } from "shell/tab-storage.js";

/**
 * @import { OfflineSite } from "shell/protocol.js"
 * @import { Site } from "./workers/messages.js"
 */

const built = /** @type {OfflineSite} */ (boot.offline);

/** @type {Site} */
export const site = {
  ...built,
  url: siteUrl.href,
  // The service worker makes the same name.
  cache: storageKey(built.version),
  database: storageKey("database"),
};

/**
 * A note that the page can read before Python has started. Losing one loses nothing of the player's.
 * @param {string} name
 * @returns {any} Null if there is none, or the browser refuses.
 */
export function readNote(name) {
  try {
    return JSON.parse(localStorage.getItem(storageKey(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null removes it.
 */
export function writeNote(name, value) {
  try {
    localStorage.removeItem(storageKey(name));
    if (value !== null) localStorage.setItem(storageKey(name), JSON.stringify(value));
  } catch {
    // The page then starts as on a first visit.
  }
}
