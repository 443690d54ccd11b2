// For the build: runs a Python script in Pyodide, with a folder mounted at /build.
// Usage: node run_python.js PYODIDE_FOLDER WORK_FOLDER SCRIPT

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { argv, exit } from "node:process";
import { pathToFileURL } from "node:url";

const [pyodideFolder, workFolder, script] = argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
// A fixed seed keeps the order of sets, so that the same source gives the same bytes.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", workFolder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(String(error));
  exit(1);
}
