import "../../support/seeded.ts";
import fc from "fast-check";
import { test } from "vitest";
import { scratchFolder } from "../../support/cli.ts";
import { DEEDS, DOORS } from "./deeds.ts";
import { Evening } from "./evening.ts";

// Most faults lie between two features, so this plays them in any order. SEED and RUNS pick other and more evenings.
const numRuns = Number(process.env.RUNS ?? 8);

test("through any evening, the private stays private, the winner leads, leaving gains nothing, and one is host", {
  timeout: 20_000 * numRuns,
}, async () => {
  const deeds = fc.commands(DEEDS, { maxCommands: 70, size: "max" });
  const property = fc.asyncProperty(DOORS, deeds, async (door, all) => {
    const evening = await Evening.open(scratchFolder(), door);
    await fc.asyncModelRun(() => ({ model: evening, real: evening }), all).finally(() => evening.server.close());
  });
  await fc.assert(property, { numRuns, endOnFailure: !process.env.SHRINK });
});
