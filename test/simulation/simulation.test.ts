import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { loadSimulation } from "./bundle.ts";
import { testSeeds } from "./seeds.ts";

testSeeds(126, 200);

const WITHOUT_LEASE_CHECK = {
  file: "server/store/store.ts",
  from: "epochs.get(id) === epoch",
  to: "true",
};

async function traced(simulate, seed) {
  const lines = [];
  return { outcome: await simulate(seed, { print: (line) => lines.push(line) }), lines };
}

async function firstFailure(simulate) {
  for (let seed = 1; seed <= 200; seed++) {
    const outcome = await simulate(seed);
    if (outcome.failure) return outcome;
  }
}

test("a seed repeats exactly, down to its tokens, after other seeds and as a command of its own", async () => {
  const simulate = await loadSimulation();
  const [first, other, again] = [await traced(simulate, 7), await traced(simulate, 8), await traced(simulate, 7)];
  expect(first.lines.join()).toContain('"token"');
  expect(again).toEqual(first);
  expect(other.outcome.stored).not.toBe(first.outcome.stored);
  expect(await simulate(7)).toEqual(first.outcome);
  const { stdout } = await promisify(execFile)("npm", ["run", "--silent", "simulation", "--", "7"]);
  expect(stdout.split("\n").slice(0, first.lines.length)).toEqual(first.lines);
});

test("without the store's lease check a seed fails, and it fails in the same way again", async () => {
  const simulate = await loadSimulation(WITHOUT_LEASE_CHECK);
  const failed = await firstFailure(simulate);
  expect(failed.failure).toMatch(/^node \d+ stored \w+, which belongs to node \d+/);
  expect(await simulate(failed.seed)).toEqual(failed);
});
