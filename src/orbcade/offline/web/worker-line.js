// The offline edition's line: the sessions run in a worker, in one tab at a time.

import { boot } from "shell/boot.js";
import { Problem } from "shell/problem.js";
import { JobWorkers } from "./job-workers.js";
import { saveFile } from "./save-file.js";
import { startsAtOnce, takeSessionsWorker } from "./sessions-worker.js";
import { readNote, site } from "./site.js";
import { isUnsaved, setStatus, status, statusEvents } from "./status.js";
import { takeTabLock } from "./tab-lock.js";
import { keepCached, takeUpdate, wasUpdated } from "./updates.js";

/**
 * @import { AnyLine, LineListener } from "shell/transport.js"
 * @import { Call, Failure, FromSessions, Phase, ToSessions } from "./workers/messages.js"
 */

const CLOSING_MS = 1500;
/** A second crash within this time is shown, since starting again has not helped. */
const CRASH_GAP_MS = 30_000;

/** @implements {AnyLine} */
export class Line {
  isOpen = false;
  isDown = false;
  isStarting = true;
  #listener;
  #isAwake = false;
  /** @type {Worker | null} */
  #worker = null;
  #jobs = new JobWorkers();
  #releaseLock = () => {};
  /** @type {Map<number, (answer: {text: string, bytes?: Uint8Array<ArrayBuffer>} | null) => void>} */
  #calls = new Map();
  #lastCall = 0;
  #crashedAt = -Infinity;

  /** @param {LineListener} listener */
  constructor(listener) {
    this.#listener = listener;
    boot.preferences = readNote("preferences") ?? {};
    if ("unsupported" in document.documentElement.dataset) return;
    statusEvents.on("restart", () => this.#restart());
    if (startsAtOnce) this.wake();
  }

  wake() {
    if (this.#isAwake) return;
    this.#isAwake = true;
    // A tab that was opened in the background must not take the game from the one in front.
    if (document.hidden) setStatus("phase", { name: "elsewhere" });
    else this.#start();
  }

  /** @param {string} text */
  send(text) {
    this.#post({ type: "request", text });
  }

  /** @param {boolean} isBetweenGames */
  async needsNewDocument(isBetweenGames) {
    // A new document would lose what is unsaved, and behind a hidden tab another may be in a game.
    if (this.isOpen && isUnsaved()) return false;
    return isBetweenGames && !document.hidden ? takeUpdate() : wasUpdated();
  }

  /** @param {string} route */
  async download(route) {
    const { value: name, bytes = "" } = await this.#ask({ name: "download", route });
    saveFile(name, bytes, "application/json");
  }

  /**
   * @param {string} route
   * @param {File} file
   */
  async upload(route, file) {
    return (await this.#ask({ name: "upload", route, file })).value;
  }

  /**
   * Safari keeps a page for Back with its worker frozen in mid-write, which blocks the storage for
   * the next page. This one starts again when it is shown.
   * @param {PageTransitionEvent} event
   */
  #onPageHide = ({ persisted }) => {
    if (persisted && !isUnsaved()) this.#stop({ name: "elsewhere" });
  };

  #restart() {
    if (["elsewhere", "failed"].includes(status.phase.name)) this.#start();
  }

  async #start() {
    setStatus("phase", { name: "starting" });
    const release = await takeTabLock(
      () => this.#handOver(),
      () => this.isOpen && isUnsaved(),
    );
    if (!release) return setStatus("phase", { name: "failed", failure: "unsaved_elsewhere" });
    this.#releaseLock = release;
    addEventListener("pagehide", this.#onPageHide);
    this.#useWorker(takeSessionsWorker());
  }

  /** @param {Worker | null} worker The one before it is ended. */
  #useWorker(worker) {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = worker;
    if (!worker) return;
    worker.onmessage = ({ data }) => this.#receive(data);
    // A script that could not be fetched gives a bare event.
    worker.onerror = (event) => this.#fail(event instanceof ErrorEvent ? "crash" : "download");
    this.#post({ type: "start", site });
  }

  /** Store what is open, and leave the database to the tab that asked for it. */
  async #handOver() {
    const worker = this.#worker;
    if (this.isOpen) {
      this.#close();
      const late = new Promise((resolve) => setTimeout(resolve, CLOSING_MS));
      await Promise.race([this.#call({ name: "close" }), late]);
    }
    if (this.#worker === worker) this.#stop({ name: "elsewhere" });
  }

  /** @param {Failure} failure */
  #fail(failure) {
    const mayRetry = this.isOpen && performance.now() - this.#crashedAt > CRASH_GAP_MS;
    this.#crashedAt = performance.now();
    this.#stop({ name: "failed", failure });
    if (mayRetry) this.#start();
  }

  #close() {
    if (!this.isOpen) return;
    [this.isOpen, this.isDown] = [false, true];
    this.#listener.onEvent("disconnect");
  }

  /** @param {Phase} phase */
  #stop(phase) {
    this.#close();
    this.#useWorker(null);
    this.#jobs.stop();
    for (const answer of this.#calls.values()) answer(null);
    this.#calls.clear();
    this.#releaseLock();
    setStatus("phase", phase);
  }

  /** @param {ToSessions} message */
  #post(message) {
    this.#worker?.postMessage(message);
  }

  /**
   * @param {Call} call
   * @returns {Promise<{text: string, bytes?: Uint8Array<ArrayBuffer>} | null>} Null if it stopped.
   */
  #call(call) {
    const number = ++this.#lastCall;
    this.#post({ type: "call", number, call });
    return new Promise((resolve) => this.#calls.set(number, resolve));
  }

  /** @param {Call} call */
  async #ask(call) {
    const answer = this.isOpen && (await this.#call(call));
    if (!answer) throw new Problem({ code: "interrupted" });
    const message = JSON.parse(answer.text);
    if (message.type === "error") throw new Problem(message);
    return { value: message.value, bytes: answer.bytes };
  }

  /** @param {FromSessions} message */
  #receive(message) {
    switch (message.type) {
      case "message":
        return this.#listener.onMessage(JSON.parse(message.text));
      case "job":
        return this.#runJob(message);
      case "cancel":
        return this.#jobs.cancel(message.number);
      case "answer":
        this.#calls.get(message.number)?.(message);
        return void this.#calls.delete(message.number);
      case "progress":
        return setStatus("phase", message.phase);
      case "downloaded":
        // The games' own scripts come while Python starts, in case the signal is then lost.
        keepCached();
        return setStatus("phase", { name: "starting" });
      case "storage":
        return setStatus("storage", message.fault);
      case "open":
        [this.isOpen, this.isDown, this.isStarting] = [true, false, false];
        this.#listener.onOpen();
        return setStatus("phase", { name: "running" });
      case "snapshotMade":
        return this.#useWorker(takeSessionsWorker({ makesSnapshot: false }));
      case "displaced":
        return this.#stop({ name: "elsewhere" });
      case "failed":
        return this.#fail(message.failure);
    }
  }

  /** @param {Extract<FromSessions, {type: "job"}>} job */
  async #runJob(job) {
    const worker = this.#worker;
    const result = await this.#jobs.run(job);
    if (this.#worker === worker) this.#post({ type: "result", number: job.number, result });
  }
}
