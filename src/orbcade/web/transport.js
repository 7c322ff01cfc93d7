// The page's one WebSocket. It reconnects by itself, and asks again whatever went unanswered.

import { Emitter } from "./emitter.js";
import { Problem } from "./problem.js";

const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 2000;
const REFUSED_RETRY_MS = 10_000;
const PROFILE_GONE = 4401;
const PAST_A_LIMIT = 4429;

/**
 * Emits `connect`, `disconnect`, and every message of the server's under its type.
 * @extends {Emitter<Record<string, any>>}
 */
class Transport extends Emitter {
  /** @type {Map<number, {text: string, resolve(value: any): void, reject(error: Error): void}>} */
  #unanswered = new Map();
  #lastRef = 0;
  #hasAnswered = false;
  #retryMs = FIRST_RETRY_MS;
  #socket = this.#connect();

  get connected() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /**
   * Rejects with a `Problem`. While there is no connection, it waits for one.
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<any>}
   */
  request(type, fields = {}) {
    const ref = ++this.#lastRef;
    const text = JSON.stringify({ type, ref, ...fields });
    if (this.connected) this.#socket.send(text);
    return new Promise((resolve, reject) => this.#unanswered.set(ref, { text, resolve, reject }));
  }

  /**
   * For a message that is worthless if late: without a connection it is dropped.
   * @param {string} type
   * @param {object} [fields]
   */
  send(type, fields = {}) {
    if (this.connected) this.#socket.send(JSON.stringify({ type, ...fields }));
  }

  #connect() {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    socket.onopen = () => {
      const waiting = [...this.#unanswered.values()];
      // Listeners go first, so that a session is joined again before its moves are repeated.
      this.emit("connect", null);
      for (const { text } of waiting) socket.send(text);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code === PROFILE_GONE) return this.#askForProfile();
      this.emit("disconnect", null);
      const delay = code === PAST_A_LIMIT ? REFUSED_RETRY_MS : this.#retryMs;
      this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
      setTimeout(() => {
        this.#socket = this.#connect();
      }, delay);
    };
    return socket;
  }

  /** A page load brings a new cookie. If one already failed to, cookies are blocked. */
  #askForProfile() {
    const [{ type }] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (type !== "reload" || this.#hasAnswered) return location.reload();
    for (const { reject } of this.#unanswered.values()) reject(new Problem({ code: "no_profile" }));
    this.#unanswered.clear();
  }

  /** @param {any} message */
  #receive(message) {
    this.#hasAnswered ||= message.type === "reply";
    this.#retryMs = FIRST_RETRY_MS;
    const asked = this.#unanswered.get(message.ref);
    this.#unanswered.delete(message.ref);
    if (!asked) this.emit(message.type, message);
    else if (message.type === "reply") asked.resolve(message.value);
    else asked.reject(new Problem(message));
  }
}

export const transport = new Transport();
