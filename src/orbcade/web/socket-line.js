// The line to a server: one WebSocket that reconnects by itself, and HTTP for files.

import { reloadDocument, routeUrl } from "./address.js";
import { boot } from "./boot.js";
import { h } from "./dom.js";
import { post } from "./post.js";
import { Problem } from "./problem.js";
import { Watchdog } from "./watchdog.js";

/** @import { AnyLine, LineListener, Message } from "./transport.js" */

const PULSE = JSON.stringify({ type: "pulse" });
const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 2000;
const REFUSED_RETRY_MS = 10_000;
const VERSION_WAIT_MS = 5000;
const PROFILE_GONE = 4401;
const PROFILE_CHANGED = 4409;
const PAST_A_LIMIT = 4429;

/** @implements {AnyLine} */
export class Line {
  isDown = false;
  isStarting = false;
  upload = post;
  #listener;
  #hasAnswered = false;
  #hasNoProfile = false;
  #retryMs = FIRST_RETRY_MS;
  #loadedVersion = servedVersion();
  #latestVersion = this.#loadedVersion;
  #retryTimer = 0;
  /** @type {string | null} */
  #room = null;
  #socket = this.#connect();
  #watchdog = new Watchdog({
    onStall: () => this.#isClosed || this.#listener.onEvent("stall"),
    onRecovery: () => this.#listener.onEvent("recover"),
    onDeath: () => this.#isClosed || this.#reconnect(),
  });

  /** @param {LineListener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => this.#reconnectIfInDoubt());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#reconnectIfInDoubt();
    });
  }

  get isOpen() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** It connects unasked. */
  wake() {}

  /** @param {string} text */
  send(text) {
    this.#socket.send(text);
  }

  /**
   * A proxy picks among several servers by the socket's address, so a room needs a new socket.
   * @param {string | null} room
   */
  routeTo(room) {
    if (!boot.is_routed || room === this.#room) return;
    this.#room = room;
    if (!this.#hasNoProfile) this.#replaceSocket();
  }

  /** Whether the scripts that the server now has differ from those that the page began with. */
  async needsNewDocument() {
    if (this.#latestVersion === this.#loadedVersion) return false;
    const [loaded, latest] = await Promise.all([this.#loadedVersion, this.#latestVersion]);
    return loaded !== null && latest !== null && loaded !== latest;
  }

  /** @param {string} route */
  download(route) {
    h("a", { href: routeUrl(route), download: true }).click();
  }

  #connect() {
    const route = `ws?heartbeat${this.#room ? `&room=${this.#room}` : ""}`;
    const socket = new WebSocket(routeUrl(route).replace(/^http/, "ws"));
    socket.onopen = () => this.#onOpen();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#onClose(code);
    return socket;
  }

  #onOpen() {
    if (this.isDown) this.#latestVersion = servedVersion();
    this.isDown = false;
    this.#watchdog.restart();
    this.#listener.onOpen();
  }

  /** @param {number} code */
  #onClose(code) {
    if (code === PROFILE_GONE) return this.#askForProfile();
    this.isDown = true;
    this.#listener.onEvent("disconnect");
    if (code === PROFILE_CHANGED) this.#listener.onEvent("merged");
    const delay = code === PAST_A_LIMIT ? REFUSED_RETRY_MS : this.#retryMs;
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#retryTimer = setTimeout(() => this.#reconnect(), delay);
  }

  #reconnect() {
    if (this.#hasNoProfile) return;
    this.#replaceSocket();
    if (this.isDown) return;
    this.isDown = true;
    this.#listener.onEvent("disconnect");
  }

  /** It does not wait for the old socket's `close`, which on a dead line takes minutes. */
  #replaceSocket() {
    const old = this.#socket;
    old.onopen = old.onmessage = old.onclose = null;
    old.close();
    clearTimeout(this.#retryTimer);
    this.#watchdog.restart();
    this.#socket = this.#connect();
  }

  /** A socket that has closed has a retry of its own. */
  get #isClosed() {
    return this.#socket.readyState === WebSocket.CLOSED;
  }

  #reconnectIfInDoubt() {
    if (this.isDown || this.#watchdog.isOverdue) this.#reconnect();
  }

  /** A page load brings a new cookie. If one already failed to, cookies are blocked. */
  #askForProfile() {
    const [{ type }] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (this.#hasAnswered) this.#listener.onEvent("signedOut");
    if (type !== "reload" || this.#hasAnswered) return reloadDocument();
    this.#hasNoProfile = true;
    this.#listener.onRefusal(new Problem({ code: "no_profile" }));
  }

  /** @param {Message} message */
  #receive(message) {
    this.#watchdog.hear();
    this.#hasAnswered ||= message.type === "reply";
    this.#retryMs = FIRST_RETRY_MS;
    if (message.type === "heartbeat") this.send(PULSE);
    this.#listener.onMessage(message);
  }
}

/** A digest of the page's files, which an upgrade changes. Null if the server does not say. */
async function servedVersion() {
  // It may be sent over a kept connection that has died with the socket.
  const signal = AbortSignal.timeout(VERSION_WAIT_MS);
  const response = await fetch(routeUrl("build"), { signal }).catch(() => null);
  return response?.ok ? response.text().catch(() => null) : null;
}
