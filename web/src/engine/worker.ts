// Hands each request to packseer.api.dispatch.
import "./device";
import { boot, type Engine } from "./boot";
import type { Message } from "./messages";
import type { Report, Request } from "./protocol";
import { supply } from "./supply";

const NEEDS = '{"needs":';
const NOT_FETCHED: Message = { id: "engine-not-fetched", arguments: {} };

const report = (message: Report) => postMessage(message);

boot(report).then(async (engine) => {
  if (!engine) return;
  // Tests and benchmarks reach Python through these.
  Object.assign(self, { pyodide: engine.pyodide, supply: (name: string) => supply(engine, name) });
  // One at a time: a cancel must not overtake a call that waits for a file.
  let previous = Promise.resolve();
  self.onmessage = (event) => {
    previous = previous.then(() => answer(engine, event.data));
  };
  report({ kind: "ready", lock: await holdLock() });
});

async function answer(engine: Engine, request: Request): Promise<void> {
  const { pyodide, dispatch } = engine;
  try {
    if (request.kind === "cancel") dispatch.cancel(request.ticket);
    else report({ kind: "reply", json: await replyTo(engine, request) });
  } catch (error) {
    // Python survives its own exceptions. Anything else has wrecked the interpreter.
    if (error instanceof pyodide.ffi.PythonError && request.kind !== "cancel") {
      console.error(error.message);
      const message: Message = { id: "engine-bug", arguments: { name: error.type } };
      report({ kind: "reply", json: JSON.stringify({ error: message }) });
    } else report({ kind: "fault", fault: "stopped", detail: String(error) });
  }
}

async function replyTo(engine: Engine, request: Request): Promise<string> {
  const { dispatch } = engine;
  const { ticket } = request;
  let json =
    request.kind === "start" ? dispatch.start(ticket, request.name, request.json) : dispatch.resume(ticket);
  while (json.startsWith(NEEDS)) {
    if (!(await supply(engine, JSON.parse(json).needs, () => report({ kind: "fetching" })))) {
      dispatch.cancel(ticket);
      return JSON.stringify({ error: NOT_FETCHED });
    }
    json = dispatch.resume(ticket);
  }
  return json;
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
