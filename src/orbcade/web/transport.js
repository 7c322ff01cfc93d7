// The page's only way to the sessions: one WebSocket for messages, and HTTP for files and cookies.
// The socket reconnects by itself, and asks again whatever went unanswered.

import { reloadDocument, resourceUrl } from "./address.js";
import { h } from "./dom.js";
import { Emitter } from "./emitter.js";
import { Problem } from "./problem.js";
import { Watchdog } from "./watchdog.js";

/**
 * @import { ImportCounts, OpenedRecord, Pushes, Reply, Requests } from "./protocol.js"
 *
 * @typedef {Pushes & Record<LineEvent, null>} TransportEvents
 * @typedef {"connect" | "disconnect" | "stall" | "recover" | "merged" | "signedOut"} LineEvent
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

const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 2000;
const REFUSED_RETRY_MS = 10_000;
const VERSION_WAIT_MS = 5000;
const PROFILE_GONE = 4401;
const PROFILE_CHANGED = 4409;
const PAST_A_LIMIT = 4429;

/**
 * Emits `connect`, `disconnect`, and every message of the server's under its type. A line that goes
 * silent emits `stall`, and then `recover` or `disconnect`. `merged` and `signedOut` say what has
 * become of the profile.
 * @extends {Emitter<TransportEvents>}
 */
class Transport extends Emitter {
  /** @type {Map<number, Unanswered>} */
  #unanswered = new Map();
  #lastRef = 0;
  #hasAnswered = false;
  #isDown = false;
  #hasNoProfile = false;
  #retryMs = FIRST_RETRY_MS;
  #loadedVersion = servedVersion();
  #latestVersion = this.#loadedVersion;
  #retryTimer = 0;
  #socket = this.#connect();
  #watchdog = new Watchdog({
    onStall: () => this.#isClosed || this.emit("stall", null),
    onRecovery: () => this.emit("recover", null),
    onDeath: () => this.#isClosed || this.#reconnect(),
  });

  constructor() {
    super();
    this.on("heartbeat", () => this.send("pulse"));
    addEventListener("online", () => this.#reconnectIfInDoubt());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#reconnectIfInDoubt();
    });
  }

  get connected() {
    return this.#socket.readyState === WebSocket.OPEN;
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
    if (this.#hasNoProfile) return Promise.reject(new Problem({ code: "no_profile" }));
    const ref = ++this.#lastRef;
    const text = JSON.stringify({ type, ref, ...fields });
    if (this.connected) this.#socket.send(text);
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
    if (this.connected) this.#socket.send(JSON.stringify({ type, ...fields }));
  }

  /** Resolves at once, unless a connection has been lost or refused. */
  async whenReachable() {
    if (this.#isDown) await this.next("connect");
  }

  /** Whether the scripts that the server now has differ from those that the page began with. */
  async serverWasUpgraded() {
    if (this.#latestVersion === this.#loadedVersion) return false;
    const [loaded, latest] = await Promise.all([this.#loadedVersion, this.#latestVersion]);
    return loaded !== null && latest !== null && loaded !== latest;
  }

  /** @param {string} id */
  downloadRecord(id) {
    download(`records/${id}`);
  }

  /**
   * @param {File} file
   * @returns {Promise<OpenedRecord>}
   */
  uploadRecord(file) {
    return upload("records", file);
  }

  downloadExport() {
    download("export");
  }

  /**
   * @param {File} file
   * @returns {Promise<ImportCounts>}
   */
  uploadExport(file) {
    return upload("import", file);
  }

  /**
   * Take over the profile that a transfer code names. Its cookie needs a new document.
   * @param {string} code
   */
  async claimProfile(code) {
    await upload("claim", JSON.stringify({ code }));
    reloadDocument();
  }

  /** The URL of the QR code that pairs a device. The code changes after each sign-out. */
  pairingPicture() {
    return resourceUrl(`pair.svg?at=${Date.now()}`);
  }

  /** @param {string} code */
  roomPicture(code) {
    return resourceUrl(`room/${code}/qr.svg`);
  }

  #connect() {
    const socket = new WebSocket(resourceUrl("ws?heartbeat").replace(/^http/, "ws"));
    socket.onopen = () => this.#onOpen();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#onClose(code);
    return socket;
  }

  #onOpen() {
    if (this.#isDown) this.#latestVersion = servedVersion();
    this.#isDown = false;
    this.#watchdog.restart();
    const waiting = [...this.#unanswered];
    // Listeners go first, so that a game is opened again before its moves are repeated.
    this.emit("connect", null);
    for (const [ref, { text, signal }] of waiting) {
      if (signal?.aborted) this.#unanswered.delete(ref);
      else this.#socket.send(text);
    }
  }

  /** @param {number} code */
  #onClose(code) {
    if (code === PROFILE_GONE) return this.#askForProfile();
    this.#isDown = true;
    this.emit("disconnect", null);
    if (code === PROFILE_CHANGED) this.emit("merged", null);
    const delay = code === PAST_A_LIMIT ? REFUSED_RETRY_MS : this.#retryMs;
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#retryTimer = setTimeout(() => this.#reconnect(), delay);
  }

  /** It does not wait for the old socket's `close`, which on a dead line takes minutes. */
  #reconnect() {
    if (this.#hasNoProfile) return;
    const old = this.#socket;
    old.onopen = old.onmessage = old.onclose = null;
    old.close();
    clearTimeout(this.#retryTimer);
    this.#watchdog.restart();
    this.#socket = this.#connect();
    if (this.#isDown) return;
    this.#isDown = true;
    this.emit("disconnect", null);
  }

  /** A socket that has closed has a retry of its own. */
  get #isClosed() {
    return this.#socket.readyState === WebSocket.CLOSED;
  }

  #reconnectIfInDoubt() {
    if (this.#isDown || this.#watchdog.isOverdue) this.#reconnect();
  }

  /** A page load brings a new cookie. If one already failed to, cookies are blocked. */
  #askForProfile() {
    const [{ type }] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (this.#hasAnswered) this.emit("signedOut", null);
    if (type !== "reload" || this.#hasAnswered) return reloadDocument();
    this.#hasNoProfile = true;
    for (const { reject } of this.#unanswered.values()) reject(new Problem({ code: "no_profile" }));
    this.#unanswered.clear();
  }

  /** @param {Reply | Pushes[keyof Pushes]} message */
  #receive(message) {
    this.#watchdog.hear();
    this.#hasAnswered ||= message.type === "reply";
    this.#retryMs = FIRST_RETRY_MS;
    if (message.type !== "reply" && message.type !== "error")
      return this.emit(message.type, message);
    const asked = this.#unanswered.get(message.ref ?? 0);
    this.#unanswered.delete(message.ref ?? 0);
    if (message.type === "reply") asked?.resolve(message.value);
    else if (asked) asked.reject(new Problem(message));
    else this.emit("error", message);
  }
}

/** A digest of the page's files, which an upgrade changes. Null if the server does not say. */
async function servedVersion() {
  // It may be sent over a kept connection that has died with the socket.
  const signal = AbortSignal.timeout(VERSION_WAIT_MS);
  const response = await fetch(resourceUrl("build"), { signal }).catch(() => null);
  return response?.ok ? response.text().catch(() => null) : null;
}

/** @param {string} route */
function download(route) {
  h("a", { href: resourceUrl(route), download: true }).click();
}

/**
 * The server's answer, or its refusal as a `Problem`.
 * @param {string} route
 * @param {File | string} body
 */
async function upload(route, body) {
  const unreachable = () => Promise.reject(new Problem({ code: "unreachable" }));
  const response = await fetch(resourceUrl(route), { method: "POST", body }).catch(unreachable);
  const answer = await response.json().catch(unreachable);
  if (!response.ok) throw new Problem(answer);
  return answer;
}

export const transport = new Transport();
