// From a new worker to an installed engine.
import { loadPyodide, type PyodideAPI } from "pyodide";
import { FileStore, progressOver, type SiteFile } from "./files";
import { gunzip, readPack, unpack } from "./pack";
import type { Report } from "./protocol";
import { runtime, siteRoot } from "./runtime";

/** packseer.api.dispatch */
export interface Dispatch {
  start(ticket: number, name: string, json: string): string;
  resume(ticket: number): string;
  cancel(ticket: number): void;
  supply(name: string, data?: ArrayBuffer): void;
}

export interface Engine {
  pyodide: PyodideAPI;
  dispatch: Dispatch;
}

const STDLIB = "/stdlib";
const STDLIB_REST = "/tmp/stdlib-rest.zip";

const { files } = runtime;
const store = new FileStore(siteRoot);
const indexURL = new URL(".", siteRoot + files.glue.path).href;
const nameOf = (file: SiteFile) => file.path.slice(file.path.lastIndexOf("/") + 1);

/** The engine, or undefined once a fault has been reported. */
export async function boot(report: (message: Report) => void): Promise<Engine | undefined> {
  const parts = loadParts(report);
  const loads = Object.values(parts);
  const loaded = Promise.all(loads).then(() => report({ kind: "loaded" }));
  try {
    // Pyodide never settles if one of its parts fails, so they are watched here.
    const [engine] = await Promise.all([startPython(parts), loaded]);
    return engine;
  } catch (error) {
    // A fault ends this worker, and the other downloads are worth finishing first.
    await Promise.allSettled(loads);
    report(await diagnose(error));
  }
}

/** After a failed start, check every file, and replace any that is damaged. */
async function diagnose(error: unknown): Promise<Report> {
  let mended = false;
  const onBytes = () => {
    mended = true;
  };
  const outcomes = await Promise.allSettled(Object.values(files).map((file) => store.load(file, onBytes)));
  const lost = outcomes.find((outcome) => outcome.status === "rejected");
  if (lost) return { kind: "fault", fault: "download", detail: String(lost.reason) };
  return { kind: "fault", fault: "start", detail: String(error), mended };
}

function loadParts(report: (message: Report) => void) {
  let downloading = false;
  const progress = progressOver(
    Object.values(files),
    (done) => downloading && report({ kind: "downloading", done }),
  );
  const load = async (file: SiteFile) => {
    const data = await store.load(file, (bytes) => {
      downloading = true;
      progress(file)(bytes);
    });
    progress(file)(file.size);
    return data;
  };
  // The browser reuses compiled code only for what it fetches by address, through the service worker.
  const loadUnlessSaved = async (file: SiteFile) =>
    (await store.unchecked(file)) ? progress(file)(file.size) : load(file);
  const wasm = loadUnlessSaved(files.wasm).then((data) =>
    data ? WebAssembly.compile(data) : WebAssembly.compileStreaming(fetch(siteRoot + files.wasm.path)),
  );
  // Large files that are needed last would only slow the wasm down.
  const loadLater = (file: SiteFile) => wasm.then(() => load(file));
  return {
    wasm,
    glue: loadUnlessSaved(files.glue),
    stdlib: load(files.stdlib).then(readPack),
    bytecode: load(files.bytecode).then(readPack),
    stdlibRest: loadLater(files.stdlibRest).then(gunzip),
    laterModules: loadLater(files.laterModules).then(readPack),
    wheel: load(files.wheel),
    lookup: loadLater(files.lookup),
    table: load(files.table),
  };
}

async function startPython(parts: ReturnType<typeof loadParts>): Promise<Engine> {
  await parts.glue;
  let installed = "";
  const pyodide = await withOurRuntime(parts.wasm, () =>
    loadPyodide({
      indexURL,
      packageBaseUrl: siteRoot,
      lockFileContents: { info: runtime.lockInfo, packages: {} },
      env: { PYTHONPATH: STDLIB },
      fsInit: async (fs, { sitePackages }) => {
        installed = sitePackages;
        unpack(await parts.stdlib, fs, STDLIB);
        unpack(await parts.bytecode, fs, sitePackages);
      },
    }),
  );
  pyodide.pyimport("gc").disable();
  await install(pyodide, files.wheel, await parts.wheel);
  unpack(await parts.laterModules, pyodide.FS, installed);
  pyodide.FS.writeFile(STDLIB_REST, new Uint8Array(await parts.stdlibRest), { canOwn: true });
  // This module is py/sitebuild/worker_start.py.
  const start = pyodide.pyimport("worker_start");
  return { pyodide, dispatch: start.finish(STDLIB_REST, await parts.lookup, await parts.table) };
}

/** Have micropip install a wheel of the site. */
export async function install(pyodide: PyodideAPI, wheel: SiteFile, data: ArrayBuffer): Promise<void> {
  const path = `/tmp/${nameOf(wheel)}`;
  pyodide.FS.writeFile(path, new Uint8Array(data), { canOwn: true });
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
  pyodide.FS.unlink(path);
}

/**
 * Pyodide has no options for this: while `load` runs, give it our compiled wasm, and an empty zip in place of
 * its library. Rejects if the wasm fails, which Pyodide does not.
 */
async function withOurRuntime(wasm: Promise<WebAssembly.Module>, load: () => Promise<PyodideAPI>) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  const supplied = [`${indexURL}python_stdlib.zip`, indexURL + nameOf(files.wasm)];
  try {
    return await new Promise<PyodideAPI>((resolve, reject) => {
      self.fetch = async (address, options) =>
        supplied.includes(String(address)) ? new Response() : fetch(address, options);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const made = wasm.then(async (module) => ({
          module,
          instance: await WebAssembly.instantiate(module, imports),
        }));
        made.catch(reject);
        return made;
      };
      load().then(resolve, reject);
    });
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
