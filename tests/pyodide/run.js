// Runs checks.py in Pyodide: a 32-bit Python with no threads or processes, as in a browser.
// Arguments: a native Python, which answers the searches, and msgspec's wheel for Pyodide.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [python, wheel] = process.argv.slice(2);
const checkout = fileURLToPath(new URL("../..", import.meta.url));

const searcher = spawn(python, ["-m", "tests.pyodide.native_jobs"], {
  cwd: checkout,
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface(searcher.stdout)[Symbol.asyncIterator]();

async function runNatively(job) {
  searcher.stdin.write(`${job}\n`);
  return (await answers.next()).value;
}

try {
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(wheel);
  pyodide.mountNodeFS("/checkout", checkout);
  pyodide.globals.set("run_natively", runNatively);
  await pyodide.runPythonAsync(`
import sys

sys.dont_write_bytecode = True
sys.path[:0] = ["/checkout/src", "/checkout"]
from tests.pyodide import checks

await checks.main(run_natively)
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  searcher.stdin.end();
}
