import { expect, test } from "vitest";
import { SharedFeed, sharedView } from "../../../../../client/browser/features/sofa/shared-view.ts";
import { Feed } from "../../../../../client/browser/state/feed.ts";
import { withoutUnseen } from "../../../../../client/browser/state/sight.ts";
import { step } from "../../../../../shared/match/step.ts";
import { viewOf } from "../../../../../shared/match/view.ts";
import { SPECTATORS } from "../../../../../shared/rules/sightings.ts";
import { layMap } from "../../../../../shared/rules/thicket-map.ts";
import { arenaWith } from "../../support.ts";

/** Heroes 1 and 2 stand in the open. Hero 3 hides within sight of 1, and hero 4 far from both. */
function hiding() {
  const world = arenaWith([4, 0, 3, 2].map((col) => ({ row: 0, col })));
  layMap(world, ["LLLLLTTTTTTTTTTT"]);
  step(world, []);
  moveTo(world, { 3: 6, 4: 14 });
  return world;
}

function moveTo(world, cols) {
  for (const [id, col] of Object.entries(cols)) world.units[id - 1].col = col;
  step(world, []);
}

const sharedBy = (world, teams, before = null) =>
  sharedView(
    viewOf(world, SPECTATORS),
    teams.map((team) => ({ team, view: viewOf(world, team) })),
    before,
  );
const colsIn = (view, teams) => Object.fromEntries(withoutUnseen(view, teams).units.map(({ id, col }) => [id, col]));

test.each([
  [[2], { 1: 4, 2: 0 }],
  [[2, 1], { 1: 4, 2: 0, 3: 6 }],
  [[2, 4], { 1: 4, 2: 0, 4: 14 }],
])("a screen shared by sides %j shows whom any of them sees, and nobody else", (teams, shown) => {
  expect(colsIn(sharedBy(hiding(), teams), teams)).toEqual(shown);
});

test("a hero who slips out of sight leaves its trace where the screen last showed it", () => {
  const world = hiding();
  const before = sharedBy(world, [2, 1]);
  moveTo(world, { 3: 9 });
  expect(sharedBy(world, [2, 1], before).units[2]).toMatchObject({ hidden: true, col: 6 });
});

test("a tick is shown once every seat has been sent it", () => {
  const world = hiding();
  const [screen, own] = [SPECTATORS, 4].map((team) => new Feed(viewOf(world, team)));
  const shared = new SharedFeed(screen);
  shared.setSides([{ feed: own, you: 4 }]);
  moveTo(world, { 4: 15 });
  screen.advance(viewOf(world, SPECTATORS), []);
  expect(shared.feed.scene.view.tick).toBe(world.tick - 1);
  own.advance(viewOf(world, 4), []);
  expect(shared.feed.scene.view).toMatchObject({ tick: world.tick, units: [{}, {}, {}, { col: 15 }] });
  shared.stop();
});
