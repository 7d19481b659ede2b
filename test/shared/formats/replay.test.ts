import fc from "fast-check";
import { expect, test } from "vitest";
import { FramePacker, writeReplay } from "../../../shared/formats/replay.ts";
import {
  botCommands,
  createWorld,
  diffViews,
  encodeDiff,
  encodeSnapshot,
  parseReplay,
  step,
  viewOf,
} from "../../../shared/index.ts";

const TICKS = 120;
const heroes = ["knight", "wizard", "rogue"].map((heroClass, index) => ({
  id: index + 1,
  name: heroClass,
  class: heroClass,
  bot: true,
}));
const world = createWorld({ mode: "arena", seed: 2, seats: 4, heroes });
const moments = [{ view: viewOf(world), events: [] }];
const frames = [encodeSnapshot(moments[0].view)];
while (world.tick < TICKS) {
  const before = moments.at(-1).view;
  const events = step(world, botCommands(before));
  moments.push({ view: viewOf(world), events });
  frames.push(encodeDiff(before, diffViews(before, viewOf(world), events)));
  // As a recovery does.
  if (world.tick === 70) frames.push(encodeSnapshot(viewOf(world)));
}
const match = { id: "m", mode: "arena", standings: [], finishedAt: 0, ticks: TICKS, tickRate: 10, complete: true };
const packer = new FramePacker();
for (const frame of frames) packer.add(frame);
const file = writeReplay(match, packer.take());

const refusalOf = (bytes) => parseReplay(bytes).error?.message;

test("seeking in any order gives each tick's view and events", () => {
  const replay = parseReplay(file).value;
  expect(replay.match).toEqual(match);
  expect(replay.ticks).toEqual(moments.map(({ view }) => view.tick));
  fc.assert(
    fc.property(fc.oneof(fc.constant(70), fc.integer({ min: -5, max: TICKS + 5 })), (tick) => {
      expect(replay.at(tick)).toEqual(moments[Math.max(0, Math.min(tick, TICKS))]);
    }),
  );
});

test("a replay cut anywhere past its first line is called cut short", () => {
  for (let length = "tilefray-replay 1\n".length; length < file.length; length += 7) {
    expect(refusalOf(file.subarray(0, length))).toMatch(/cut short/);
  }
});

test("a foreign file, a newer one and an oversized one are each named as such", () => {
  expect(refusalOf(new Uint8Array())).toMatch(/not a Tilefray replay/);
  expect(refusalOf(Buffer.from("\x89PNG\r\n"))).toMatch(/not a Tilefray replay/);
  expect(refusalOf(Buffer.from("tilefray-replay 3\n{}\n"))).toMatch(/format 3, from a newer/);
  expect(refusalOf(new Uint8Array(64 * 1024 * 1024 + 1))).toMatch(/64 MB/);
});

test("a change to any byte is refused with a message, and never played", () => {
  fc.assert(
    fc.property(fc.nat(file.length - 1), fc.integer({ min: 1, max: 255 }), (at, flip) => {
      expect(refusalOf(file.with(at, file[at] ^ flip))).toEqual(expect.any(String));
    }),
    { numRuns: 500 },
  );
});
