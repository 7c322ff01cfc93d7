// A worker that runs jobs, one at a time: levels, hints, solvers, bots and the checking of files.

import { startPython } from "./python.js";

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { FromJobs, ToJobs } from "./messages.js"
 */

/** @type {Promise<PyodideAPI> | null} */
let starting = null;

/**
 * @param {ToJobs} job
 * @returns {Promise<FromJobs>}
 */
async function run({ site, pickled }) {
  starting ??= startPython(site);
  const python = await starting;
  const answer = python.pyimport("orbcade.offline.jobs.answer");
  const bytes = answer(pickled);
  const result = bytes.toJs();
  for (const proxy of [answer, bytes]) proxy.destroy();
  return { result, memoryBytes: /** @type {any} */ (python)._module.HEAP8.length };
}

addEventListener("message", ({ data }) => {
  run(data).then(
    (answer) => postMessage(answer),
    (error) => {
      console.error(error);
      postMessage({ result: null, memoryBytes: 0 });
    },
  );
});
