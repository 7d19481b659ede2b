import { expect, test } from "vitest";
import { viewpointOf } from "../../../../../client/browser/features/camera/viewpoint.ts";
import { newsOf } from "../../../../../client/browser/features/match/news.ts";
import { LOOKS } from "../../../../../client/browser/modes/arena/objectives/last-stand/looks.ts";
import { arenaWith, nextScene } from "../../support.ts";

const DUEL = [
  { row: 1, col: 1 },
  { row: 5, col: 5 },
];

/** A round that has begun, and in whose next tick hero 1 defeats hero 2. */
function lastStand(heroes) {
  const world = arenaWith(heroes, "L", { objective: "last-stand" });
  nextScene(world);
  Object.assign(world.units[1], { ...DUEL[0], hp: 1 });
  return world;
}

test("the end of a round and the start of the next are called out", () => {
  const world = lastStand(DUEL);
  const callouts = [];
  while (world.rounds[0].id === 1)
    callouts.push(...newsOf(nextScene(world), 2, LOOKS).filter((item) => item.isCallout));
  expect(callouts.map(({ text }) => text)).toEqual(["Hero 1 wins round 1.", "Round 2. Fight!"]);
});

test("one who falls in a round that goes on is told of their skill, and their camera goes to the fight", () => {
  const scene = nextScene(lastStand([...DUEL, { row: 9, col: 9 }]));
  expect(newsOf(scene, 2, LOOKS).at(-1).text).toMatch(/back next round.*mark any tile/);
  expect(viewpointOf(scene.view, 2, null)).toMatchObject({ directed: true, mayFollow: false, chosen: { id: 2 } });
  expect(viewpointOf(scene.view, 1, null).directed).toBe(false);
});

test("the status counts down to nothing that the match's clock will cut off", () => {
  const { view } = nextScene(lastStand([...DUEL, { row: 9, col: 9 }]));
  const statusWith = (endsAt, round) =>
    LOOKS.status({ ...view, tick: 100, match: { ...view.match, endsAt }, rounds: [{ id: 2, ...round }] }, 10);
  expect(statusWith(null, { endsAt: 370, nextAt: 0 })).toMatchObject({ label: "Round 2 ends in", value: "27 s" });
  expect(statusWith(320, { endsAt: 370, nextAt: 0 })).toMatchObject({ label: "Round 2 ends in", value: "22 s" });
  expect(statusWith(320, { endsAt: 370, nextAt: 130 })).toMatchObject({ label: "Round 3 in", value: "3 s" });
  expect(statusWith(120, { endsAt: 370, nextAt: 130 })).toBeNull();
});
