// A worker that runs jobs, one at a time: levels, hints, solvers, bots and the checking of files.

import { startPython } from "./python.js";

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { FromJobs, ToJobs } from "./messages.js"
 */

/** @type {Promise<PyodideAPI> | null} */
let starting = null;

/** @param {FromJobs} message */
const tell = (message) => postMessage(message);

/**
 * @param {ToJobs} job
 * @returns {Promise<FromJobs>}
 */
async function run({ site, pickled }) {
  starting ??= startPython(site).finally(() => tell({ type: "started" }));
  const python = await starting;
  const answer = python.pyimport("orbcade.offline.jobs.answer");
  const bytes = answer(pickled);
  const result = bytes.toJs();
  for (const proxy of [answer, bytes]) proxy.destroy();
  const memoryBytes = /** @type {any} */ (python)._module.HEAP8.length;
  return { type: "result", result, memoryBytes };
}

addEventListener("message", ({ data }) => {
  run(data).then(tell, (error) => {
    console.error(error);
    tell({ type: "result", result: null, memoryBytes: 0 });
  });
});
