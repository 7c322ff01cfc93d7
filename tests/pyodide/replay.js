// Replays the pinned playthroughs in Pyodide: a 32-bit Python with no packages, as in a browser.

import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("../..", import.meta.url)));
process.exitCode = pyodide.runPython(`
import sys

sys.dont_write_bytecode = True
sys.path[:0] = ["/checkout/src", "/checkout"]
from tests.playthroughs.checking import EXPECTED, observed

different = [name for name in EXPECTED if observed(name) != EXPECTED[name]]
print(f"{len(EXPECTED) - len(different)} of {len(EXPECTED)} playthroughs are the same.", *different)
1 if different or not EXPECTED else 0
`);
