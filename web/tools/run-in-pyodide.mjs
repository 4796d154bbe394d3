// Usage: node run-in-pyodide.mjs STDLIB.zip SCRIPT.py FUNCTION [ARGUMENT...]
// Awaits one function of a Python script inside Pyodide, with the checkout mounted at /checkout.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [stdLibURL, script, name, ...args] = process.argv.slice(2);
// A fixed hash seed makes the same sources give the same bytecode. Without column numbers it is smaller.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("../..", import.meta.url)));
try {
  pyodide.runPython(readFileSync(script, "utf8"));
  await pyodide.globals.get(name)(...args);
} catch (error) {
  // Left uncaught, Node would print a line of Pyodide that is a megabyte long.
  console.error(error.message);
  process.exit(1);
}
