// How the offline edition is doing, for the parts of the page that show it.

import { Emitter } from "shell/emitter.js";

/**
 * @import { Phase, StorageFault } from "./workers/messages.js"
 *
 * @typedef {object} Status
 * @property {Phase} phase
 * @property {StorageFault | null} storage
 * @property {"pending" | "whole" | "failed" | "insecure"} cache The copy for use with no network.
 */

/** @type {Status} */
export const status = { phase: { name: "starting" }, storage: null, cache: "pending" };

/** @type {Emitter<Record<keyof Status, null> & {restart: null}>} `restart` asks for Python again. */
export const statusEvents = new Emitter();

/**
 * @template {keyof Status} Part
 * @param {Part} part
 * @param {Status[Part]} value
 */
export function setStatus(part, value) {
  if (status[part] === value) return;
  status[part] = value;
  statusEvents.emit(/** @type {keyof Status} */ (part), null);
}

/** Whether some games exist only in this tab's memory. */
export function isUnsaved() {
  return status.storage === "full" || status.storage === "refused";
}

/**
 * Call `show` now, and after each change.
 * @param {keyof Status} part
 * @param {() => unknown} show
 * @param {AbortSignal} [signal]
 */
export function followStatus(part, show, signal) {
  statusEvents.on(part, show, signal);
  show();
}
