// The transport as a screen uses it: answers and pushes stop when the screen is unmounted.

import { screenSignal, whileMounted } from "./lifetime.js";
import { transport } from "./transport.js";

/**
 * @import { Requests } from "./protocol.js"
 * @import { Fields, TransportEvents } from "./transport.js"
 */

/**
 * Rejects with a `Problem`. While there is no connection, it waits for one.
 * @template {keyof Requests} Type
 * @param {Type} type
 * @param {Fields<Type>} fields
 */
export function request(type, ...[fields]) {
  const given = /** @type {Requests[Type]["fields"]} */ (fields ?? {});
  return whileMounted(transport.request(type, given, screenSignal()));
}

/**
 * @template {keyof TransportEvents} Type
 * @param {Type} type One of the server's messages, or `connect` or `disconnect`.
 * @param {(message: TransportEvents[Type]) => void} listener
 * @returns {() => void} Stops the listening.
 */
export function onPush(type, listener) {
  return transport.on(type, listener, screenSignal());
}
