// Starting Python with Orbcade imported. The first start saves its memory as a snapshot, and every
// later one restores that, which is several times faster. Snapshots are a private API of Pyodide.

import { loadDownloads, openCache } from "./downloads.js";

/**
 * @import { PyodideAPI, PyodideConfig } from "pyodide"
 * @import { Site } from "./messages.js"
 * @typedef {(options: PyodideConfig) => Promise<PyodideAPI>} Load
 */

const MSGSPEC_CORE = "/lib/msgspec.wasm";

/**
 * @param {Site} site
 * @param {object} [options]
 * @param {(loaded: number, total: number) => void} [options.onProgress]
 * @param {() => Promise<void>} [options.onSnapshotMade] If given, a missing snapshot is made. That
 *   leaves the worker much larger, so this is the moment to replace it.
 */
export async function startPython(site, { onProgress = () => {}, onSnapshotMade } = {}) {
  const cache = await openCache(site);
  const snapshotUrl = `${site.url}python.snapshot`;
  const saved = cache?.match(snapshotUrl).then((response) => response?.arrayBuffer());
  const load = await prepareLoader(site, loadDownloads(site, cache, onProgress));
  try {
    const snapshot = await saved;
    if (snapshot) return await restore(load, snapshot);
    if (cache && onSnapshotMade) {
      const made = (await coldStart(load, site, { _makeSnapshot: true })).makeMemorySnapshot();
      const { buffer } = /** @type {Uint8Array<ArrayBuffer>} */ (made);
      await cache.put(snapshotUrl, new Response(buffer)).then(onSnapshotMade, () => {});
      // Pyodide is slower while it records, so the one that made the snapshot is not kept.
      return await restore(load, buffer);
    }
  } catch (error) {
    console.warn("Python starts without a snapshot.", error);
    await cache?.delete(snapshotUrl).catch(() => {});
  }
  return coldStart(load, site, {});
}

/**
 * @param {Load} load
 * @param {Site} site
 * @param {PyodideConfig} options
 */
async function coldStart(load, site, options) {
  const python = await load(options);
  const given = `${JSON.stringify(site.packages)}, "${MSGSPEC_CORE}"`;
  python.runPython(`from orbcade.offline.preload import preload; preload(${given})`);
  return python;
}

/**
 * @param {Load} load
 * @param {ArrayBuffer} snapshot
 */
async function restore(load, snapshot) {
  const python = await load({ _loadSnapshot: snapshot });
  // Pyodide keeps its options, and with them a second copy of its memory.
  delete (/** @type {any} */ (python)._api.config._loadSnapshot);
  // This frees that copy now, where it can, rather than whenever garbage is collected.
  /** @type {any} */ (snapshot).transfer?.(0);
  return python;
}

/**
 * Pyodide insists on fetching and compiling its own files, and hangs if that fails. So this worker's
 * `fetch` and `instantiateStreaming` are replaced by ones that hand it what is already here.
 * @param {Site} site
 * @param {Promise<Record<string, Response>>} downloading
 * @returns {Promise<Load>}
 */
async function prepareLoader(site, downloading) {
  const indexURL = site.url + site.runtime;
  const [{ loadPyodide }, { default: createModule }, { default: lock }, module, library, msgspec] =
    await Promise.all([
      import(`${indexURL}pyodide.js`),
      import(`${indexURL}pyodide.asm.js`),
      import(`${indexURL}pyodide-lock.js`),
      downloading.then((files) => WebAssembly.compileStreaming(files["pyodide.asm.wasm"])),
      downloading.then((files) => files["python.zip"].arrayBuffer()),
      downloading.then((files) => files["msgspec.wasm"].arrayBuffer()),
    ]);
  /** @type {Record<string, ArrayBuffer>} */
  const contents = { "python_stdlib.zip": library, [MSGSPEC_CORE]: msgspec };
  globalThis.fetch = async (url) => new Response(contents[String(url).replace(indexURL, "")]);
  // A snapshot holds a library's data but not its code. Loading it before Python starts puts it at
  // the same addresses every time.
  const createPyodideModule = (/** @type {object} */ settings) =>
    createModule({ ...settings, dynamicLibraries: [MSGSPEC_CORE] });
  const shared = { indexURL, lockFileContents: lock, createPyodideModule };
  return (options) =>
    new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_response, imports) => {
        const instantiated = WebAssembly.instantiate(module, imports);
        instantiated.catch(reject);
        return { module, instance: await instantiated };
      };
      loadPyodide({ ...shared, ...options }).then(resolve, reject);
    });
}
