import { defineConfig } from "vitest/config";
import { compiledProduct } from "./test/support/build.ts";
import { BusyCores } from "./test/support/sequencer.ts";

/** Suites that start browsers, services or npm itself, with how many of their files may run at once. */
const HEAVY_SUITES = { e2e: 3, package: 1, cluster: 3, hosting: 3, contest: 3, simulation: 2 };

/**
 * Matches make much short-lived garbage, and Node 20's young generation is small. The cores are all busy, so helper
 * threads for the collector only add work.
 */
const GARBAGE_FLAGS = ["--max-semi-space-size=64", "--single-threaded-gc", "--no-allocation-site-pretenuring"];

/** A test is over before V8's compiler has paid for itself, so it inlines less. */
const COMPILER_FLAGS = [
  "--max-inlined-bytecode-size=60",
  "--max-inlined-bytecode-size-cumulative=120",
  "--no-turbo-loop-peeling",
];

const server = { deps: { external: [/\/\.test-build\//] } };

/** They kill real servers again and again, or play many whole matches. With them `npm test` would pass two minutes. */
const LONG_FILES = [
  "test/server/store/{crash,sqlite,stop,try-crash}.test.ts",
  "test/server/admin/{reports,restart,content-folder}.test.ts",
  "test/server/ladder/{rated,sqlite}.test.ts",
  "test/server/admin/blocked-names.test.ts",
  "test/released/{killed-server,matches,second-release}.test.ts",
  "test/server/session/{series/match,tries}.test.ts",
  "test/shared/modes/dungeon/secrets.test.ts",
  "test/client/browser/lib/built-in.test.ts",
  "test/shared/match-properties.test.ts",
  "test/shared/modes/objectives/every-objective.test.ts",
];

/** For the tests that lie in the shape of the tree. */
const BESIDE_THE_CODE = {
  server,
  // Half of a worker's time is spent waiting for sockets and processes, so there are two for each of two cores.
  maxWorkers: 4,
  // A worker loads the server once, not once a file. So a mocked module stays mocked: use `vi.spyOn`.
  isolate: false,
  restoreMocks: true,
  unstubGlobals: true,
  execArgv: [...GARBAGE_FLAGS, ...COMPILER_FLAGS],
  // Node would parse them at the start of each of hundreds of processes, none of which leaves this machine.
  env: { NODE_EXTRA_CA_CERTS: "" },
  sequence: { groupOrder: 0 },
  setupFiles: ["test/support/seeded.ts"],
  testTimeout: 60_000,
  hookTimeout: 60_000,
};

export default defineConfig({
  test: {
    globalSetup: ["test/support/build.ts"],
    sequence: { sequencer: BusyCores },
    projects: [
      {
        plugins: [compiledProduct],
        test: {
          ...BESIDE_THE_CODE,
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["**/node_modules/**", ...LONG_FILES, ...Object.keys(HEAVY_SUITES).map((name) => `test/${name}/**`)],
        },
      },
      { plugins: [compiledProduct], test: { ...BESIDE_THE_CODE, name: "long", include: LONG_FILES } },
      ...Object.entries(HEAVY_SUITES).map(([name, maxWorkers], index) => ({
        plugins: [compiledProduct],
        test: {
          name,
          server,
          sequence: { groupOrder: index + 1 },
          include: [`test/${name}/**/*.test.ts`],
          maxWorkers,
          execArgv: name === "simulation" ? GARBAGE_FLAGS : [],
          isolate: false,
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      })),
    ],
  },
});
