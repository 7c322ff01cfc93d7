// The worker that runs the sessions. `offline/worker.py` is the other side of `host`.

import { DownloadError } from "./downloads.js";
import { startPython } from "./python.js";
import { StoredFile } from "./stored-file.js";

/**
 * @import { PyBuffer } from "pyodide/ffi"
 * @import { Call, Failure, FromSessions, Lane, Site, ToSessions } from "./messages.js"
 */

const FOLDER = "/data";
const DATABASE = `${FOLDER}/orbcade.sqlite3`;
const FAILED_IMPORT = /dynamically imported module|module script failed/i;

/** @type {ReturnType<typeof startPython>} */
let loading;
let onStart = () => {};
/** @type {Promise<void>} A worker may be launched before the page's other scripts have run. */
const pageIsListening = new Promise((resolve) => {
  onStart = resolve;
});
/** @type {any} Python's `Endpoint`, and its `Device`. */
let endpoint;
/** @type {any} */
let device;
/** @type {Map<number, (result: Uint8Array | null) => void>} */
const runningJobs = new Map();

/** @param {FromSessions} message */
const tell = (message) => postMessage(message);

/**
 * @param {number} loaded
 * @param {number} total
 */
function onProgress(loaded, total) {
  if (loaded < total) tell({ type: "progress", phase: { name: "downloading", loaded, total } });
  else tell({ type: "downloaded" });
}

/** @param {Extract<ToSessions, {type: "load"}>} message */
function load({ site, makesSnapshot }) {
  /** @returns {Promise<void>} The page ends this worker instead. */
  const onSnapshotMade = async () => {
    await pageIsListening;
    tell({ type: "snapshotMade" });
    return new Promise(() => {});
  };
  loading = startPython(site, { onProgress, ...(makesSnapshot && { onSnapshotMade }) });
  // The page may not be listening yet, so `start` reports a failure.
  loading.catch(() => {});
}

/** @param {Site} site */
async function start(site) {
  onStart();
  const file = new StoredFile(site.database, {
    onFault: (fault) => tell({ type: "storage", fault }),
    onDisplaced: () => tell({ type: "displaced" }),
  });
  const [python] = await Promise.all([loading, file.load()]);
  /** @type {any} */ (python)._api.on_fatal = fail;
  python.FS.mkdir(FOLDER);
  file.mirror(python.FS, DATABASE);
  const host = {
    send: (/** @type {string} */ text) => tell({ type: "message", text }),
    persist: () => file.persist(),
    run_job: runJob,
    cancel_job: (/** @type {number} */ number) => tell({ type: "cancel", number }),
  };
  endpoint = python.pyimport("orbcade.offline.worker").start(site.packages, DATABASE, host);
  if (typeof endpoint === "string") {
    if (JSON.parse(endpoint).code !== "store_too_new") throw new Error(endpoint);
    return tell({ type: "failed", failure: "too_new" });
  }
  const damaged = python.FS.readdir(FOLDER).find((name) => name.includes(".damaged"));
  if (damaged) await file.keepDamaged(damaged, python.FS.readFile(`${FOLDER}/${damaged}`));
  device = endpoint.device;
  tell({ type: "open" });
  await settled(device.maintain());
}

/**
 * @param {number} number
 * @param {Lane} lane
 * @param {PyBuffer} pickled
 * @returns {Promise<Uint8Array>}
 */
function runJob(number, lane, pickled) {
  tell({ type: "job", number, lane, pickled: pickled.toJs() });
  return new Promise((resolve, reject) => {
    runningJobs.set(number, (result) =>
      result ? resolve(result) : reject(new Error("The job's worker stopped.")),
    );
  });
}

/** @param {any} coroutine It is freed afterwards, rather than whenever garbage is collected. */
async function settled(coroutine) {
  try {
    return await coroutine;
  } finally {
    coroutine.destroy();
  }
}

/** @param {Call} call */
async function answer(call) {
  if (call.name === "close") return settled(device.close()).then(() => ({ text: "" }));
  if (call.name === "upload")
    return { text: await settled(endpoint.upload(call.route, call.file)) };
  const pair = await settled(endpoint.download(call.route));
  const [text, bytes] = pair.toJs();
  pair.destroy();
  return { text, bytes };
}

/** @param {ToSessions} message */
async function receive(message) {
  if (message.type === "request") await settled(device.receive(message.text));
  else if (message.type === "load") load(message);
  else if (message.type === "start") await start(message.site);
  else if (message.type === "call") {
    tell({ type: "answer", number: message.number, ...(await answer(message.call)) });
  } else if (message.type === "result") {
    runningJobs.get(message.number)?.(message.result);
    runningJobs.delete(message.number);
  }
}

/**
 * @param {unknown} error
 * @returns {Failure}
 */
function failureOf(error) {
  if (error instanceof WebAssembly.CompileError) return "unsupported";
  return error instanceof DownloadError || FAILED_IMPORT.test(String(error)) ? "download" : "crash";
}

/** @param {unknown} error */
function fail(error) {
  const failure = failureOf(error);
  if (failure === "crash") console.error(error);
  tell({ type: "failed", failure });
}

addEventListener("message", ({ data }) => receive(data).catch(fail));
