// Answers each line of standard input with `serve` of job_runner.py, in Pyodide. Like a job worker
// of the offline edition, it runs from a memory snapshot that was taken after importing the games.
// Argument: the bundle. The first worker leaves its snapshot beside it, for the others.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";

const IMPORTS = `
import sys

sys.path.insert(0, "/bundle.zip")
import job_runner
from orbcade.core.jobs import resolve_target
from orbcade.games import GAMES

for game in GAMES:
    for job in game.warm_up:
        resolve_target(job.target)
`;

const bundle = readFileSync(process.argv[2]);
const snapshotPath = `${process.argv[2]}.snapshot`;

async function start(options) {
  const pyodide = await loadPyodide({ ...options, stdout: console.error });
  pyodide.FS.writeFile("/bundle.zip", bundle);
  return pyodide;
}

if (!existsSync(snapshotPath)) {
  const first = await start({ _makeSnapshot: true });
  first.runPython(IMPORTS);
  writeFileSync(snapshotPath, first.makeMemorySnapshot());
}
const pyodide = await start({ _loadSnapshot: new Uint8Array(readFileSync(snapshotPath)) });
const serve = pyodide.runPython("job_runner.serve");

for await (const line of createInterface(process.stdin)) {
  try {
    console.log(serve(line));
  } catch (error) {
    console.log(`!${JSON.stringify(error.message)}`);
  }
}
