// Boots Python, installs the engine, then hands each request to packseer.api.dispatch.
import { loadPyodide, type PyodideAPI } from "pyodide";
import { FileStore, progressOver, responseFor, type SiteFile } from "../offline/files";
import { readPack, unpack } from "./pack";
import type { Fault, Report, Request } from "./protocol";
import { runtime, siteRoot } from "./runtime";

interface Dispatch {
  start(ticket: number, name: string, json: string): string;
  resume(ticket: number): string;
  cancel(ticket: number): void;
}

const STDLIB = "/stdlib";
const { files } = runtime;
const report = (message: Report) => postMessage(message);
const fail = (fault: Fault, cause: unknown) => report({ kind: "fault", fault, detail: String(cause) });
const nameOf = (file: SiteFile) => file.path.slice(file.path.lastIndexOf("/") + 1);

/** Start loading every file at once. Each is awaited only when it is needed. */
function loadFiles(): (file: SiteFile) => Promise<ArrayBuffer> {
  const store = new FileStore(siteRoot);
  const all = Object.values(files);
  let downloading = false;
  const progress = progressOver(all, (done) => downloading && report({ kind: "downloading", done }));
  const load = async (file: SiteFile) => {
    const data = await store.load(file, (bytes) => {
      downloading = true;
      progress(file)(bytes);
    });
    progress(file)(file.size);
    return data;
  };
  const loads = new Map(all.map((file) => [file, load(file)]));
  const finished = Promise.allSettled(loads.values()).then((outcomes) => {
    const failed = outcomes.find((outcome) => outcome.status === "rejected");
    // Only now, since a fault ends this worker and the other files are worth finishing.
    if (failed) fail("download", failed.reason);
    else report({ kind: "loaded" });
  });
  const never = () => finished.then(() => new Promise<never>(() => {}));
  return (file) => {
    const loading = loads.get(file) ?? load(file);
    loads.delete(file);
    return loading.catch(never);
  };
}

async function boot(): Promise<void> {
  const take = loadFiles();
  const indexURL = new URL(".", siteRoot + files.glue.path).href;
  supplyRuntime(indexURL, take(files.wasm));
  const [stdlib, bytecode] = [take(files.stdlib).then(readPack), take(files.bytecode).then(readPack)];
  await take(files.glue);
  const pyodide = await loadPyodide({
    indexURL,
    packageBaseUrl: siteRoot,
    lockFileContents: { info: runtime.lockInfo, packages: {} },
    env: { PYTHONPATH: STDLIB },
    fsInit: async (fs, { sitePackages }) => {
      unpack(await stdlib, fs, STDLIB);
      unpack(await bytecode, fs, sitePackages);
    },
  });
  const wheel = `/tmp/${nameOf(files.wheel)}`;
  pyodide.FS.writeFile(wheel, new Uint8Array(await take(files.wheel)));
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${wheel}`, { deps: false });
  const dispatch = pyodide.runPython(INSTALL)(await take(files.lookup), await take(files.table));
  // Tests and benchmarks reach Python through this.
  Object.assign(self, { pyodide });
  self.onmessage = (event) => answer(pyodide, dispatch, event.data);
  report({ kind: "ready", lock: await holdLock() });
}

const INSTALL = `
def install(lookup, table):
    from packseer.api import dispatch, loaded
    loaded.install(lookup.to_bytes(), table.to_bytes().decode())
    return dispatch
install`;

/** Pyodide fetches two files beside its script. Answer for them: our checked wasm, and no zipped library. */
function supplyRuntime(indexURL: string, wasm: Promise<ArrayBuffer>): void {
  const { fetch } = self;
  self.fetch = async (address, options) => {
    if (String(address) === `${indexURL}python_stdlib.zip`) return new Response();
    if (String(address) !== indexURL + nameOf(files.wasm)) return fetch(address, options);
    return responseFor(files.wasm.path, await wasm);
  };
  // When wasm cannot be instantiated, Pyodide only warns, and loadPyodide never settles.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...args) => {
    const instance = instantiate(...args);
    instance.catch((error) => fail("start", error));
    return instance;
  };
}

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
    } else fail("stopped", error);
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

boot().catch((error) => fail("start", error));
