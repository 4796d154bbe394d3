import { defineConfig } from "vitest/config";
import { parsedCatalogues } from "./tools/catalogues.js";

// Apart from vite.config.js, which needs a finished build.
export default defineConfig({ plugins: [parsedCatalogues()], test: { include: ["tests/**/*.test.ts"] } });
