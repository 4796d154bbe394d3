import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { defineConfig } from "vite";
import { parsedCatalogues } from "./tools/catalogues.js";
import { noticesInEveryLanguage, repairPages } from "./tools/notices.js";

// build.py writes this list before it runs Vite.
const runtime = readFileSync(new URL("../.build/runtime.json", import.meta.url), "utf8");

const shared = {
  base: "./",
  plugins: [parsedCatalogues(), noticesInEveryLanguage()],
  define: { RUNTIME: runtime, REPAIR_PAGES: JSON.stringify(repairPages()) },
  // Each screen is a folder, so its name keeps a class apart from every other screen's.
  css: { modules: { generateScopedName: (name, file) => `${basename(dirname(file))}_${name}` } },
  worker: { format: "es" },
  // No data: addresses, which the content security policy forbids.
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // As index.html tells the player.
    target: ["safari16.4", "ios16.4", "chrome112", "firefox121"],
  },
};

const builds = {
  production: {},
  // A classic script, because older browsers have no module service workers.
  "service-worker": {
    emptyOutDir: false,
    copyPublicDir: false,
    lib: { entry: "src/offline/service-worker.ts", formats: ["iife"], name: "sw", fileName: () => "sw.js" },
  },
  // The bridge alone, for tests and benchmarks. It is not part of the site.
  lab: { outDir: "../.build/lab", copyPublicDir: false, rolldownOptions: { input: "lab.html" } },
};

export default defineConfig(({ mode }) => ({ ...shared, build: { ...shared.build, ...builds[mode] } }));
