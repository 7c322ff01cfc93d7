// The workers that run jobs, one a lane. Each is a whole Python, so idle ones are stopped.

import { site } from "./site.js";

/**
 * @import { FromJobs, Job, Lane, ToJobs } from "./workers/messages.js"
 * @typedef {Job & {resolve: (result: Uint8Array | null) => void, isCancelled?: boolean}} Waiting
 */

/** A kernel cannot be interrupted. Once a cancelled one has run this long, its worker is replaced. */
const CANCELLED_MS = 700;
/** WebAssembly never gives memory back, so a worker that has grown past this is replaced too. */
const MOST_KEPT_BYTES = 64_000_000;

class WorkerQueue {
  /** @type {Waiting[]} The first is running. */
  #jobs = [];
  /** @type {Worker | null} */
  #worker = null;
  #hasPython = false;
  #timer = 0;
  #idleMs;

  /** @param {number | null} idleMs How long its worker is kept with no job, or null for good. */
  constructor(idleMs) {
    this.#idleMs = idleMs;
  }

  get isIdle() {
    return this.#jobs.length === 0;
  }

  /** @param {Waiting} job */
  add(job) {
    if (this.#jobs.push(job) === 1) this.#runNext();
  }

  /** @param {number} number */
  cancel(number) {
    const place = this.#jobs.findIndex((job) => job.number === number);
    if (place > 0) this.#jobs.splice(place, 1)[0].resolve(null);
    if (place !== 0) return;
    this.#jobs[0].isCancelled = true;
    this.#limitCancelledJob();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#stopWorker();
    for (const job of this.#jobs.splice(0)) job.resolve(null);
  }

  /** The time that Python takes to start does not count, or a slow phone's would never finish. */
  #limitCancelledJob() {
    if (!(this.#hasPython && this.#jobs[0].isCancelled)) return;
    this.#timer = setTimeout(() => this.#finish(null), CANCELLED_MS);
  }

  #runNext() {
    clearTimeout(this.#timer);
    const [job] = this.#jobs;
    if (!job) {
      if (this.#idleMs) this.#timer = setTimeout(() => this.#stopWorker(), this.#idleMs);
      return;
    }
    this.#worker ??= this.#startWorker();
    /** @type {ToJobs} */
    const message = { site, pickled: job.pickled };
    this.#worker.postMessage(message);
  }

  #startWorker() {
    const worker = new Worker(new URL("workers/jobs.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = () => this.#finish(null);
    return worker;
  }

  #stopWorker() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    [this.#worker, this.#hasPython] = [null, false];
  }

  /** @param {FromJobs} message */
  #receive(message) {
    if (message.type === "started") {
      this.#hasPython = true;
      return this.#limitCancelledJob();
    }
    if (message.memoryBytes > MOST_KEPT_BYTES) this.#stopWorker();
    this.#finish(message.result);
  }

  /** @param {Uint8Array | null} result Null if the worker failed, or is given up on. */
  #finish(result) {
    if (result === null) this.#stopWorker();
    this.#jobs.shift()?.resolve(result);
    this.#runNext();
  }
}

export class JobWorkers {
  /** @type {Record<Exclude<Lane, "files">, WorkerQueue>} */
  #queues = {
    // Levels are made ahead, so nobody waits for this one to start again.
    plain: new WorkerQueue(1000),
    search: new WorkerQueue(120_000),
    // An opponent must be ready as soon as a paused round goes on.
    live: new WorkerQueue(null),
  };

  /**
   * @param {Job} job
   * @returns {Promise<Uint8Array | null>} Null if it failed or was cancelled.
   */
  run(job) {
    // With one player, an import and a deal never compete, so they share a worker.
    const queue = this.#queues[job.lane === "files" ? "plain" : job.lane];
    // With both of these kept, the page would pass 400 MB. No game needs both.
    const { search, live } = this.#queues;
    if (queue === search && live.isIdle) live.stop();
    if (queue === live && search.isIdle) search.stop();
    return new Promise((resolve) => queue.add({ ...job, resolve }));
  }

  /** @param {number} number */
  cancel(number) {
    for (const queue of Object.values(this.#queues)) queue.cancel(number);
  }

  stop() {
    for (const queue of Object.values(this.#queues)) queue.stop();
  }
}
