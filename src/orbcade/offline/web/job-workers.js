// The workers that run jobs, one a lane. Each is a whole Python, so idle ones are stopped.

import { site } from "./site.js";

/**
 * @import { FromJobs, Job, Lane, ToJobs } from "./workers/messages.js"
 * @typedef {Job & {resolve: (result: Uint8Array | null) => void}} Waiting
 */

/** A third would take the page past 400 MB, so it starts only if the others are all busy. */
const MOST_WORKERS = 2;
const IDLE_MS = 120_000;
/** A kernel cannot be interrupted. Once a cancelled one has run this long, its worker is replaced. */
const CANCELLED_MS = 700;
/** WebAssembly never gives memory back, so a worker that has grown past this is replaced too. */
const MOST_KEPT_BYTES = 96_000_000;

class WorkerQueue {
  /** @type {Waiting[]} The first is running. */
  #jobs = [];
  /** @type {Worker | null} */
  #worker = null;
  #timer = 0;

  get hasWorker() {
    return this.#worker !== null;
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
    else if (place === 0) this.#timer = setTimeout(() => this.#abandon(), CANCELLED_MS);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#stopWorker();
    for (const job of this.#jobs.splice(0)) job.resolve(null);
  }

  #runNext() {
    clearTimeout(this.#timer);
    const [job] = this.#jobs;
    if (!job) {
      this.#timer = setTimeout(() => this.#stopWorker(), IDLE_MS);
      return;
    }
    this.#worker ??= this.#startWorker();
    /** @type {ToJobs} */
    const message = { site, pickled: job.pickled };
    this.#worker.postMessage(message);
  }

  #startWorker() {
    const worker = new Worker(new URL("workers/jobs.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#finish(data);
    worker.onerror = () => this.#abandon();
    return worker;
  }

  #stopWorker() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
  }

  #abandon() {
    this.#finish({ result: null, memoryBytes: 0 });
  }

  /** @param {FromJobs} answer */
  #finish({ result, memoryBytes }) {
    if (result === null || memoryBytes > MOST_KEPT_BYTES) this.#stopWorker();
    this.#jobs.shift()?.resolve(result);
    this.#runNext();
  }
}

export class JobWorkers {
  /** @type {Record<Exclude<Lane, "files">, WorkerQueue>} */
  #queues = { plain: new WorkerQueue(), search: new WorkerQueue(), live: new WorkerQueue() };

  /**
   * @param {Job} job
   * @returns {Promise<Uint8Array | null>} Null if it failed or was cancelled.
   */
  run(job) {
    // The one player checks no file while waiting for a level.
    const queue = this.#queues[job.lane === "files" ? "plain" : job.lane];
    const others = Object.values(this.#queues).filter((each) => each !== queue && each.hasWorker);
    if (others.length >= MOST_WORKERS) others.find((each) => each.isIdle)?.stop();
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
