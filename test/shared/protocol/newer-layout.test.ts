import { expect, onTestFinished, test, vi } from "vitest";
import { step } from "../../../shared/match/step.ts";
import { viewOf } from "../../../shared/match/view.ts";
import { ARENA_RULES } from "../../../shared/modes/arena/rules.ts";
import { FrameDecoder } from "../../../shared/protocol/decode.ts";
import { applyFrame, diffViews } from "../../../shared/protocol/diff.ts";
import { layoutOf } from "../../../shared/protocol/layout.ts";
import { move, stage } from "../stage.ts";

const LAYOUT = layoutOf(ARENA_RULES);

/** Each addition comes first, so that it shifts the codes of all that today's decoder knows. */
const NEWER_LAYOUT = {
  ...LAYOUT,
  match: { weather: ["text"], ...LAYOUT.match },
  tables: { pets: { tricks: ["int", 0] }, ...LAYOUT.tables, units: { mana: ["int", 3], ...LAYOUT.tables.units } },
  events: { taunt: { text: ["text"] }, ...LAYOUT.events },
};

/** A second copy of the codec, as a later server would have it. */
async function newerEncoder() {
  vi.doMock("../../../shared/protocol/layout.ts", () => ({ layoutOf: () => NEWER_LAYOUT }));
  onTestFinished(() => vi.doUnmock("../../../shared/protocol/layout.ts"));
  const newerPlans = await import("../../../shared/protocol/plan.ts?source");
  vi.doMock("../../../shared/protocol/plan.ts", () => newerPlans);
  onTestFinished(() => vi.doUnmock("../../../shared/protocol/plan.ts"));
  return await import("../../../shared/protocol/encode.ts?source");
}

function newerViewOf(world) {
  const view = viewOf(world);
  return {
    ...view,
    match: { ...view.match, weather: world.tick < 5 ? "rain" : "sun" },
    units: view.units.map((unit) => ({ ...unit, mana: 100 - world.tick })),
    pets: [{ id: 1, tricks: world.tick }],
  };
}

test("a decoder passes over the fields, tables and events of a newer layout", async () => {
  const { encodeDiff, encodeSnapshot } = await newerEncoder();
  const world = stage("arena", ["LLL"], ["K", 0, 0], ["P", 0, 2]);
  const decoder = new FrameDecoder();
  let before = newerViewOf(world);
  let seen = applyFrame(null, decoder.decode(encodeSnapshot(before), null));
  while (world.tick < 15) {
    const events = [{ type: "taunt", text: "Boo" }, ...step(world, world.tick === 0 ? [move(1, "E")] : [])];
    const after = newerViewOf(world);
    const diff = decoder.decode(encodeDiff(before, { ...diffViews(before, after, events), pets: after.pets }), seen);
    seen = applyFrame(seen, diff);
    expect(diff.events).toEqual(events);
    expect(seen).toMatchObject(viewOf(world));
    before = after;
  }
  expect(seen.units[0].battles).toBe(2);
});
