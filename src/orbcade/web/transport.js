// The page's only way to the sessions. The import map chooses its line: a server's socket, or the
// offline edition's worker. When the line opens again, whatever went unanswered is asked again.

import { Line } from "line";
import { Emitter } from "./emitter.js";
import { Problem } from "./problem.js";

/**
 * @import { ImportCounts, OpenedRecord, Pushes, Reply, Requests } from "./protocol.js"
 *
 * @typedef {Pushes & Record<LineEvent | "connect", null>} TransportEvents
 * @typedef {"disconnect" | "stall" | "recover" | "merged" | "signedOut"} LineEvent
 * @typedef {Reply | Pushes[keyof Pushes]} Message
 */

/**
 * @typedef {object} LineListener
 * @property {() => void} onOpen
 * @property {(message: Message) => void} onMessage
 * @property {(event: LineEvent) => void} onEvent
 * @property {(problem: Problem) => void} onRefusal The line will never open.
 */

/**
 * @typedef {object} AnyLine
 * @property {boolean} isOpen
 * @property {boolean} isDown It was lost or refused, and has not opened since.
 * @property {boolean} isStarting Its first opening is still to come, and will take a while.
 * @property {() => void} wake Something waits for it to open.
 * @property {(text: string) => void} send
 * @property {(room: string | null) => void} [routeTo]
 * @property {(isBetweenGames: boolean) => Promise<boolean>} needsNewDocument
 * @property {(route: string) => unknown} download
 * @property {(route: string, file: File) => Promise<any>} upload
 */

/**
 * @template {keyof Requests} Type
 * @typedef {{} extends Requests[Type]["fields"]
 *   ? [fields?: Requests[Type]["fields"]] : [fields: Requests[Type]["fields"]]} Fields
 */

/**
 * @typedef {object} Unanswered
 * @property {string} text
 * @property {AbortSignal} [signal]
 * @property {(value: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

/**
 * Emits `connect`, `disconnect`, and every push under its type. A line that goes silent emits
 * `stall`, and then `recover` or `disconnect`. `merged` and `signedOut` say what has become of the
 * profile.
 * @extends {Emitter<TransportEvents>}
 */
class Transport extends Emitter {
  /** @type {Map<number, Unanswered>} */
  #unanswered = new Map();
  #lastRef = 0;
  /** @type {Problem | null} */
  #refusal = null;
  /** @type {AnyLine} */
  #line = new Line({
    onOpen: () => this.#askAgain(),
    onMessage: (message) => this.#receive(message),
    onEvent: (event) => this.emit(event, null),
    onRefusal: (problem) => this.#refuseAll(problem),
  });

  get connected() {
    return this.#line.isOpen;
  }

  /** True while the offline edition loads Python. Until then `boot.preferences` is incomplete. */
  get isStarting() {
    return this.#line.isStarting;
  }

  /**
   * Rejects with a `Problem`. While there is no connection, it waits for one.
   * @template {keyof Requests} Type
   * @param {Type} type
   * @param {Requests[Type]["fields"]} fields
   * @param {AbortSignal} [signal] Once it aborts, the request is not sent again.
   * @returns {Promise<Requests[Type]["reply"]>}
   */
  request(type, fields, signal = undefined) {
    if (this.#refusal) return Promise.reject(this.#refusal);
    const ref = ++this.#lastRef;
    const text = JSON.stringify({ type, ref, ...fields });
    if (this.connected) this.#line.send(text);
    else this.#line.wake();
    return new Promise((resolve, reject) => {
      this.#unanswered.set(ref, { text, signal, resolve, reject });
    });
  }

  /**
   * For a message that is worthless if late: without a connection it is dropped.
   * @template {keyof Requests} Type
   * @param {Type} type
   * @param {Fields<Type>} fields
   */
  send(type, ...[fields]) {
    if (this.connected) this.#line.send(JSON.stringify({ type, ...fields }));
  }

  /**
   * Call it before joining a room, and with null on leaving.
   * @param {string | null} room Its code.
   */
  routeTo(room) {
    this.#line.routeTo?.(room);
  }

  /** Resolves at once, unless a connection has been lost or refused. */
  async whenReachable() {
    if (this.#line.isDown) await this.next("connect");
  }

  /**
   * Whether a new version of the scripts is ready, and must be loaded before the next screen.
   * @param {boolean} isBetweenGames An update that can wait does so until then.
   */
  needsNewDocument(isBetweenGames) {
    return this.#line.needsNewDocument(isBetweenGames);
  }

  /** @param {string} id */
  async downloadRecord(id) {
    await this.#line.download(`records/${id}`);
  }

  /**
   * @param {File} file
   * @returns {Promise<OpenedRecord>}
   */
  uploadRecord(file) {
    return this.#line.upload("records", file);
  }

  async downloadExport() {
    await this.#line.download("export");
  }

  /**
   * @param {File} file
   * @returns {Promise<ImportCounts>}
   */
  uploadExport(file) {
    return this.#line.upload("import", file);
  }

  #askAgain() {
    const waiting = [...this.#unanswered];
    // Listeners go first, so that a game is opened again before its moves are repeated.
    this.emit("connect", null);
    for (const [ref, { text, signal }] of waiting) {
      if (signal?.aborted) this.#unanswered.delete(ref);
      else this.#line.send(text);
    }
  }

  /** @param {Problem} problem */
  #refuseAll(problem) {
    this.#refusal = problem;
    for (const { reject } of this.#unanswered.values()) reject(problem);
    this.#unanswered.clear();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type !== "reply" && message.type !== "error")
      return this.emit(message.type, message);
    const asked = this.#unanswered.get(message.ref ?? 0);
    this.#unanswered.delete(message.ref ?? 0);
    if (message.type === "reply") asked?.resolve(message.value);
    else if (asked) asked.reject(new Problem(message));
    else this.emit("error", message);
  }
}

export const transport = new Transport();
