import type { Lockfile } from "pyodide";
import type { SiteFile } from "./files";

/** The build lists these in py/sitebuild/runtime.py. */
declare const RUNTIME: {
  files: Record<
    "glue" | "wasm" | "stdlib" | "stdlibRest" | "wheel" | "bytecode" | "laterModules" | "lookup" | "table",
    SiteFile
  >;
  /** Fetched when first needed. One whose sources the build did not find is not listed. */
  datasets: Partial<Record<string, SiteFile>>;
  /** Wheels, installed when first needed. */
  packages: Partial<Record<string, SiteFile>>;
  lockInfo: Lockfile["info"];
};

export const runtime = RUNTIME;

/** The site's address, with a final slash. Every script is one folder below it. */
export const siteRoot = import.meta.url.replace(/[^/]+\/[^/]+$/, "");
