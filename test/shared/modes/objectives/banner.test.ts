import { expect, test } from "vitest";
import { createWorld } from "../../../../shared/index.ts";
import { homeOf, isAtHome } from "../../../../shared/modes/arena/objectives/banner/banner.ts";
import { winsOf } from "../../../../shared/modes/arena/wins.ts";
import { ground, move, only, play, ticksOf, trace } from "../../stage.ts";
import { contest, join, leave, put, winnerIds } from "./support.ts";

const MIDDLE = { row: 5, col: 10 };

/** Hero 1 has taken the banner of team 2, and stands with it in the middle. Hero 2 is far off. */
function theft(setup) {
  const scene = contest("banner", [1, 2], setup);
  const [thief, owner] = scene.heroes;
  put(owner, { row: 0, col: 0 });
  put(thief, scene.world.banners[1]);
  play(scene.world, 1);
  put(thief, MIDDLE);
  play(scene.world, 1);
  return { ...scene, thief, owner };
}

test("a match that sets no teams has two, each with a banner", () => {
  const { teams, banners } = createWorld({ mode: "arena", objective: "banner", seed: 1 });
  expect([teams.length, banners.length]).toEqual([2, 2]);
});

test("a banner cannot be taken while one of its team stands on it", () => {
  const { world, heroes } = contest("banner", [1, 2]);
  for (const hero of heroes) put(hero, world.banners[1]);
  expect(only("bannerTaken", play(world, 5))).toEqual([]);
});

test("the carrier is slower, and the banner goes with it", () => {
  const { world, thief, settings } = theft();
  const cols = trace(world, 2 * (world.rules.settings.stepTicks + settings.burdenTicks), () => thief.col, move(1, "W"));
  expect([cols.at(-1), settings.burdenTicks > 0]).toEqual([MIDDLE.col - 2, true]);
  expect(world.banners[1]).toMatchObject({ carrier: 1, col: thief.col });
});

test("the carrier cannot hide", () => {
  const { world, thief, owner } = theft({ map: ground("T", 11, 21) });
  play(world, 50);
  expect([thief.hidden, owner.hidden]).toEqual([false, true]);
});

test.each([
  ["falls", ({ thief, owner }) => [put(owner, MIDDLE), Object.assign(thief, { hp: 1, healAt: 99 })] && []],
  ["leaves", () => [leave(1)]],
  ["is moved by its own skill", () => [{ type: "skill", unit: 1, row: 5, col: 7 }]],
  ["is moved by an enemy's", ({ owner }) => [put(owner, { row: 5, col: 8 })] && [{ type: "skill", unit: 2 }]],
])("a carrier who %s drops the banner where it stood", (_how, act) => {
  const scene = theft();
  const { world } = scene;
  for (let commands = act(scene); world.banners[1].carrier && world.tick < 30; commands = [])
    play(world, 1, ...commands);
  expect(world.banners[1]).toMatchObject({ ...MIDDLE, carrier: 0 });
  expect(world.units.map(({ burden }) => burden)).toEqual(world.units.map(() => 0));
});

test("a dropped banner goes home when its team touches it, or else by itself", () => {
  for (const isTouched of [true, false]) {
    const { world, owner, settings } = theft();
    play(world, 1, leave(1));
    const due = world.tick + settings.returnTicks;
    if (isTouched) put(owner, MIDDLE);
    const [tick] = ticksOf(only("bannerReturned", play(world, settings.returnTicks)));
    expect([tick < due, isAtHome(world.banners[1])]).toEqual([isTouched, true]);
  }
});

test("a carrier who leaves and comes back does not have the banner", () => {
  const { world } = theft();
  play(world, 1, leave(1), join(3, 1));
  expect([world.banners[1].carrier, world.units[1].burden]).toEqual([0, 0]);
});

test("a capture needs the team's own banner at home", () => {
  const { world, thief, owner } = theft();
  put(owner, world.banners[0]);
  play(world, 1);
  put(owner, MIDDLE);
  put(thief, homeOf(world.banners[0]));
  expect(only("bannerCaptured", play(world, 20))).toEqual([]);
});

test("the first team to three captures wins, whatever the points", () => {
  const { world, thief, owner, settings } = theft();
  owner.points = 1000;
  for (let count = 1; count <= settings.captures; count++) {
    expect(world.over).toBe(false);
    put(thief, homeOf(world.banners[0]));
    play(world, 1);
    expect(winsOf(world, 1)).toBe(count);
    put(thief, homeOf(world.banners[1]));
    play(world, settings.restTicks + 1);
  }
  expect([settings.captures, world.over, winnerIds(world)]).toEqual([3, true, [1]]);
});

test("a team that is behind carries a banner more quickly", () => {
  const { world, thief, settings } = theft();
  world.wins = [{ id: 2, count: 1 }];
  play(world, 1);
  expect(thief.burden).toBeLessThan(settings.burdenTicks);
});
