// Answers each line of standard input with `serve` of job_runner.py, in Pyodide. Like a job worker
// of the offline edition, it runs from a memory snapshot that was taken after importing the games.
// Argument: the bundle.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";

const bundle = readFileSync(process.argv[2]);

async function start(options) {
  const pyodide = await loadPyodide({ ...options, stdout: console.error });
  pyodide.FS.writeFile("/bundle.zip", bundle);
  return pyodide;
}

const first = await start({ _makeSnapshot: true });
first.runPython(`
import sys

sys.path.insert(0, "/bundle.zip")
import job_runner
from orbcade.core.jobs import resolve_target
from orbcade.games import GAMES

for game in GAMES:
    for job in game.warm_up:
        resolve_target(job.target)
`);
const pyodide = await start({ _loadSnapshot: first.makeMemorySnapshot() });
const serve = pyodide.runPython("job_runner.serve");

for await (const line of createInterface(process.stdin)) {
  try {
    console.log(serve(line));
  } catch (error) {
    console.log(`!${JSON.stringify(error.message)}`);
  }
}
