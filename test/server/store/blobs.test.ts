import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createSession } from "../../../client/connection/index.ts";
import { BlobFinder } from "../../../server/store/blobs.ts";
import { botCommands, createWorld, parseDungeon, parseScenario, step, viewOf } from "../../../shared/index.ts";
import { SUNKEN_KEEP } from "../../../shared/modes/dungeon/sunken-keep.ts";
import { scratchFolder } from "../../support/cli.ts";
import { doorsOf, stoppedClockServer, table } from "../../support/table.ts";

const heroes = [1, 2].map((id) => ({ id, name: `Bot ${id}`, class: "knight", bot: true }));
const script = `1 1\nL\n1\nK 0 0\n200\n${"_\n".repeat(200)}`;

/** The length of the longest list or text in a value. */
function longest(value) {
  if (typeof value === "string") return value.length;
  return Math.max(value?.length ?? 0, ...Object.values(value ?? {}).map(longest));
}

test.each([
  ["an arena", { mode: "arena", map: Array(30).fill("L".repeat(30)), ruleset: { name: "Bog night" } }],
  ["a scenario", { mode: "classic", scenario: parseScenario(script).value }],
  [
    "a scenario with angels",
    { mode: "classic", scenario: parseScenario(script + "1 LifeGiver,0,0\n".repeat(200)).value },
  ],
  ["a dungeon from a file", { mode: "dungeon", dungeon: parseDungeon(SUNKEN_KEEP).value }],
  ["a generated dungeon", { mode: "dungeon", rooms: 200 }],
])("what never changes in %s is left out of its checkpoint, and play changes no blob in place", (_what, setup) => {
  const world = createWorld({ ...setup, seed: 1, heroes: setup.scenario ? [] : heroes });
  const state = { options: { setup }, world };
  const finder = new BlobFinder("A");
  const first = JSON.stringify(finder.split(state).rest);
  expect(first.length).toBeLessThan(4000);
  expect(longest(JSON.parse(first))).toBeLessThan(120);
  for (let tick = 1; tick <= 200; tick++) {
    step(world, botCommands(viewOf(world)));
    if (tick % 20 === 0) expect(finder.split(state)).toEqual(new BlobFinder("A").split(state));
  }
});

test("ground that shifts is stored anew, and is never changed in place", () => {
  const ruleset = { settings: { shiftGroundTicks: 10 } };
  const world = createWorld({ mode: "arena", map: "random", ruleset, seed: 1, heroes });
  const finder = new BlobFinder("A");
  const checkpoints = new Set();
  while (world.tick < 30) {
    step(world, botCommands(viewOf(world)));
    const split = finder.split({ world });
    expect(split).toEqual(new BlobFinder("A").split({ world }));
    checkpoints.add(split.rest.world.rooms[0].tiles.$part);
  }
  expect(checkpoints.size).toBe(4);
});

test("a scenario of 100,000 rounds is written once, and plays on after a restart", async () => {
  const data = scratchFolder();
  const request = { mode: "classic", scenario: "1 1\nL\n0\n100000\n", tickRate: 100, autoStart: true };
  const { id, watch, clock, close } = await table(request, { data });
  const viewer = await watch();
  await clock.pass(1000);
  await close();

  const next = await stoppedClockServer({ data });
  const back = await doorsOf(next.url, id).watch();
  expect(back.view).toEqual(viewer.view);
  await next.clock.pass(2000);
  // A new session is answered once it is stored, and its write waits for any that has begun.
  await createSession(next.url);
  // The stop emptied SQLite's log, which has kept every page that was written since. The script takes 300 KB.
  expect(statSync(join(data, "tilefray.db-wal")).size).toBeLessThan(250_000);
  await back.say();
  expect(back.view.tick).toBeGreaterThan(viewer.view.tick + 190);
});
