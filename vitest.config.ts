import { defineConfig } from "vitest/config";

/** Suites that start browsers, services or npm itself. Each has the machine to itself, one file at a time. */
const HEAVY_SUITES = ["e2e", "package", "cluster"];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["**/node_modules/**", ...HEAVY_SUITES.map((name) => `test/${name}/**`)],
          // Most of the time goes on waiting for sockets and processes, so more files than cores can run at once.
          maxWorkers: 3,
          sequence: { groupOrder: 0 },
          globalSetup: ["test/support/build.ts"],
          setupFiles: ["test/support/seeded.ts"],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      ...HEAVY_SUITES.map((name, index) => ({
        test: {
          name,
          sequence: { groupOrder: index + 1 },
          include: [`test/${name}/**/*.test.ts`],
          fileParallelism: false,
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      })),
    ],
  },
});
