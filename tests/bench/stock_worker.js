// The baseline for start-up: Pyodide as it ships, micropip from its wheel, then our wheel and the same call.
import { loadPyodide } from "./pyodide.mjs";

self.onmessage = async ({ data: { micropip, wheel, lookup, table, name, args } }) => {
  const files = Promise.all([fetch(lookup).then((r) => r.bytes()), fetch(table).then((r) => r.text())]);
  const pyodide = await loadPyodide({ indexURL: "./" });
  await pyodide.loadPackage(micropip, { messageCallback() {} });
  await pyodide.pyimport("micropip").install.callKwargs(wheel, { deps: false });
  const answer = pyodide.runPython(`
from packseer.api import dispatch, loaded
lambda lookup, table, *call: loaded.install(lookup.to_bytes(), table) or dispatch.start(1, *call)`);
  postMessage(JSON.parse(answer(...(await files), name, JSON.stringify(args))).result);
};
