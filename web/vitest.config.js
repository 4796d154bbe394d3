import { defineConfig } from "vitest/config";

// Apart from vite.config.js, which needs a finished build.
export default defineConfig({ test: { include: ["tests/**/*.test.ts"] } });
