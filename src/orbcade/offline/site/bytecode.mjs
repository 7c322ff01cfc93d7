// Runs bytecode.py in Pyodide, under Node. Its argument is the plan that bundle.py writes, as JSON.

import { writeFileSync } from "node:fs";

const { pyodide, folders, core, packages, output } = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pyodide);
try {
  // Sets among a module's constants are written in hash order.
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  for (const [inside, outside] of Object.entries(folders)) python.mountNodeFS(inside, outside);
  python.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/sources')");
  const { compile_bundle } = python.pyimport("orbcade.offline.site.bytecode");
  writeFileSync(output, compile_bundle("/sources", packages, core).toJs());
} catch (error) {
  // Node would print the whole line that threw, which is all of Pyodide.
  console.error(String(error));
  process.exitCode = 1;
}
