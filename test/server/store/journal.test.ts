import { expect, test } from "vitest";
import { Journal } from "../../../server/store/journal.ts";

/** The ticks of a match's first 300 at which it stores a checkpoint, if it writes after each. */
function checkpointTicks(seed) {
  const state = { options: { setup: { seed } }, world: { tick: 0 }, replay: { bytes: 0 } };
  const journal = new Journal({ lease: { id: "A", epoch: 1 }, state, isNew: true, summary: () => ({}) });
  const ticks = [];
  while (state.world.tick < 300) {
    const write = journal.take();
    journal.confirm(write);
    if (write.checkpoint) ticks.push(state.world.tick);
    journal.ticked(++state.world.tick, [], Uint8Array.of(0));
  }
  return ticks;
}

test.each([
  [0, [0, 100, 200]],
  [1, [0, 99, 199, 299]],
  [260, [0, 40, 140, 240]],
  [Number.MAX_SAFE_INTEGER, [0, 9, 109, 209]],
  [-30, [0, 70, 170, 270]],
])("with seed %i, checkpoints fall at ticks of its own, at most 100 apart", (seed, ticks) => {
  expect(checkpointTicks(seed)).toEqual(ticks);
});

test("whatever a write in doubt may have changed is written again, even if it has changed back", () => {
  const maps = { first: ["L".repeat(200)], second: ["V".repeat(200)] };
  const state = { options: { setup: { seed: 0 } } };
  let name;
  const journal = new Journal({ lease: { id: "A", epoch: 1 }, state, isNew: true, summary: () => name });
  const writeWith = (next) => {
    name = next;
    state.options.setup.map = maps[name];
    journal.changed();
    return journal.take();
  };
  journal.confirm(writeWith("first"));
  expect(writeWith("first")).toMatchObject({ summary: null, blobs: undefined });
  writeWith("second");
  const { summary, blobs } = writeWith("first");
  expect([summary, ...blobs.values()]).toEqual(['"first"', maps.first]);
});
