// Gives Python a file of the site that a call has asked for.

import { type Engine, install } from "./boot";
import { FileStore } from "./files";
import { runtime, siteRoot } from "./runtime";

/** False if the file could not be fetched. Python is told when the site has no such file. */
export async function supply(engine: Engine, name: string, onBytes?: () => void): Promise<boolean> {
  const wheel = runtime.packages[name];
  const file = wheel ?? runtime.datasets[name];
  const data = file && (await new FileStore(siteRoot).load(file, onBytes).catch(() => undefined));
  if (file && !data) return false;
  if (wheel && data) await install(engine.pyodide, wheel, data);
  engine.dispatch.supply(name, wheel ? undefined : data);
  return true;
}
