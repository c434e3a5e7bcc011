import { defineConfig } from "vitest/config";

// Generous, since the machine may be busy. A test that passes never waits this long.
const patience = 60_000;

export default defineConfig({
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  cacheDir: "build/vitest",
  test: {
    // A browser test keeps a little over one core busy.
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["tests/web/**/*.test.{ts,tsx}"], setupFiles: "tests/web/browser-globals.ts" },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          testTimeout: 5 * patience,
          hookTimeout: patience,
          expect: { poll: { timeout: patience } },
        },
      },
    ],
  },
});
