// Hands each request to packseer.api.dispatch.
import type { PyodideAPI } from "pyodide";
import { boot, type Dispatch } from "./boot";
import type { Report, Request } from "./protocol";

const report = (message: Report) => postMessage(message);

boot(report).then(async (engine) => {
  if (!engine) return;
  const { pyodide, dispatch } = engine;
  // Tests and benchmarks reach Python through this.
  Object.assign(self, { pyodide });
  self.onmessage = (event) => answer(pyodide, dispatch, event.data);
  report({ kind: "ready", lock: await holdLock() });
});

function answer(pyodide: PyodideAPI, dispatch: Dispatch, request: Request): void {
  try {
    const { ticket } = request;
    if (request.kind === "cancel") dispatch.cancel(ticket);
    else if (request.kind === "resume") report({ kind: "reply", json: dispatch.resume(ticket) });
    else report({ kind: "reply", json: dispatch.start(ticket, request.name, request.json) });
  } catch (error) {
    // Python survives its own exceptions. Anything else has wrecked the interpreter.
    if (error instanceof pyodide.ffi.PythonError && request.kind !== "cancel") {
      console.error(error.message);
      const message = `Packseer hit a bug (${error.type}). Nothing you entered was lost.`;
      report({ kind: "reply", json: JSON.stringify({ error: message }) });
    } else report({ kind: "fault", fault: "stopped", detail: String(error) });
  }
}

/** A worker that the system kills sends no event, but its lock is released. */
function holdLock(): Promise<string | undefined> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(undefined);
    const name = `packseer-engine-${crypto.randomUUID()}`;
    const holdForever = () => new Promise(() => resolve(name));
    navigator.locks.request(name, holdForever).catch(() => resolve(undefined));
  });
}
