import { beforeAll, expect, test } from "vitest";
import { loadSimulation } from "./bundle.ts";

/** For each seed, on average. They keep a simulation that has stopped doing anything from passing. */
const LEAST_A_SEED = {
  "failovers from the dead": 0.5,
  "failovers from the living": 0.25,
  handovers: 0.15,
  "rated results": 1.5,
  "unrated results": 1,
  resumes: 5,
  redirects: 1,
  "views checked": 200,
  "packets dropped": 0.5,
  "packets repeated": 0.5,
  "statements dropped": 0.1,
  "statements unanswered": 0.1,
  "statements late": 0.1,
  "statements repeated": 0.1,
};

export function testSeeds(first, last) {
  const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const totals = {};
  let simulate;
  beforeAll(async () => {
    simulate = await loadSimulation();
  });

  test.each(seeds)("every check holds in seed %i", async (seed) => {
    const { failure, counts } = await simulate(seed);
    for (const [what, count] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + count;
    expect(failure, `For a trace: npm run simulation -- ${seed}`).toBeNull();
  });

  test("those seeds reach failovers, rated results and lost messages", () => {
    for (const [what, least] of Object.entries(LEAST_A_SEED)) {
      expect((totals[what] ?? 0) / seeds.length, what).toBeGreaterThanOrEqual(least);
    }
  });
}
