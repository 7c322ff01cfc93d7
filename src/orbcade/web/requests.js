// The transport as a screen uses it: answers and pushes stop when the screen is unmounted.

import { screenSignal, whileMounted } from "./lifetime.js";
import { transport } from "./transport.js";

/**
 * Rejects with a `Problem`. While there is no connection, it waits for one.
 * @param {string} type
 * @param {object} [fields]
 */
export function request(type, fields) {
  return whileMounted(transport.request(type, fields, screenSignal()));
}

/**
 * @param {string} type One of the server's messages, or `connect` or `disconnect`.
 * @param {(message: any) => void} listener
 * @returns {() => void} Stops the listening.
 */
export function onPush(type, listener) {
  return transport.on(type, listener, screenSignal());
}
