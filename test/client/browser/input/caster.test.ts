import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dragged, quickAim } from "../../../../client/browser/input/aimers.ts";
import { Pilot } from "../../../../client/browser/input/pilot.ts";
import { HERO_CLASSES } from "../../../../shared/content/heroes.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { arenaWith, nextScene } from "../support.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => vi.useRealTimers());

const ME = { row: 20, col: 20, class: "pyromancer" };

/** A pilot for hero 1, on a line without delay. */
function fly(world) {
  const [orders, refusals] = [[], []];
  const pilot = new Pilot(viewOf(world), 1, { ...world.rules.settings, tickMs: 100 }, (order) => orders.push(order));
  pilot.events.on("refusal", (reason) => refusals.push(reason));
  const tick = (count = 1) => {
    for (let left = count; left > 0; left--) {
      vi.advanceTimersByTime(100);
      pilot.observe(
        nextScene(
          world,
          orders.splice(0).map((order) => ({ ...order, unit: 1 })),
        ),
      );
    }
  };
  return { pilot, caster: pilot.caster, orders, refusals, tick };
}

test("the tiles previewed are the tiles that the rules mark, near rock and the map's edge too", () => {
  const near = fc.integer({ min: -8, max: 12 });
  fc.assert(
    fc.property(fc.constantFrom(...HERO_CLASSES), fc.constantFrom(1, 2), near, near, (heroClass, slot, row, col) => {
      const world = arenaWith([{ row: 2, col: 2, class: heroClass }]);
      world.rooms = [{ id: 0, tiles: ["LLLLLLL", "LLL#LLL", "LLLLL#L", "L#LLLLL", "LLLLLLL"] }];
      const { caster, tick } = fly(world);
      caster.aim(slot, () => ({ row, col }));
      const previewed = caster.preview.aim.tiles.map((tile) => [tile.row, tile.col]);
      caster.cast(slot);
      tick();
      expect(world.casts[0]?.tiles ?? []).toEqual(previewed);
      expect(caster.preview).toBeNull();
    }),
  );
});

test("a key aims at the mouse while that is in use, and otherwise at the nearest enemy that can be hurt", () => {
  const enemies = [
    { row: 20, col: 21, shieldedUntil: 99 },
    { row: 20, col: 23 },
    { row: 24, col: 20 },
  ];
  const { caster } = fly(arenaWith([ME, ...enemies]));
  caster.point(() => ({ row: 18, col: 20 }));
  caster.aimByKey(1);
  expect(caster.preview.aim.at).toEqual({ row: 18, col: 20 });
  vi.advanceTimersByTime(5000);
  caster.aimByKey(1);
  expect(caster.preview.aim.at).toEqual({ row: 20, col: 23 });
});

test("arrows move the aim from the hero, and no further than the skill reaches", () => {
  const { caster } = fly(arenaWith([ME]));
  caster.aimByKey(1);
  for (let press = 0; press < 20; press++) caster.nudge("E");
  caster.nudge("W");
  expect(caster.preview.aim.at).toEqual({ row: 20, col: 19 + caster.preview.stance.reach });
});

test("a short drag aims near, and a long one as far as the skill reaches", () => {
  const { caster } = fly(arenaWith([ME]));
  caster.aim(1, dragged(0, -0.1));
  expect(caster.preview.aim.at).toEqual({ row: 19, col: 20 });
  caster.aim(1, dragged(-3, 0.1));
  expect(caster.preview.aim.at).toEqual({ row: 20, col: 20 - caster.preview.stance.reach });
});

test.each([
  [{}, "No enemy in range"],
  [{ skillAt: 25 }, "Meteor is ready in 3 s"],
  [{ shieldedUntil: 20 }, "Not while you are shielded"],
  [{ hp: 0 }, "The fallen cannot cast"],
  [{ class: "peasant" }, "Your hero has no skill in this match"],
])("a cast by a hero with %o is not sent, and says: %s", (state, reason) => {
  const ruleset = { classes: { peasant: { looksLike: "knight", skill: null } } };
  const { caster, orders, refusals } = fly(arenaWith([{ ...ME, ...state }], "L", { ruleset }));
  caster.aim(1, quickAim);
  caster.cast(1);
  expect({ orders, refusals }).toEqual({ orders: [], refusals: [reason] });
});

test("a cast or a strike a moment too early is made as soon as it can be", () => {
  const world = arenaWith([
    { ...ME, skillAt: 4, strikeAt: 3 },
    { row: 20, col: 21 },
  ]);
  const { pilot, caster, tick, refusals } = fly(world);
  caster.aim(1, quickAim);
  caster.cast(1);
  pilot.pressStrike("key");
  pilot.liftStrike("key");
  tick(4);
  expect(world.casts).toMatchObject([{ id: 1, row: 20, col: 21 }]);
  expect(world.units[0].strikeAt).toBeGreaterThan(4);
  expect(refusals).toEqual([]);
});

test("an aim is dropped, not cast, when the window loses focus", () => {
  const { pilot, caster, orders } = fly(arenaWith([ME, { row: 20, col: 22 }]));
  caster.aimByKey(1);
  pilot.release();
  caster.cast(1);
  expect(orders).toEqual([]);
});

test("a held Space goes on striking after a click", () => {
  const world = arenaWith([ME, { row: 20, col: 21 }]);
  const { pilot, tick } = fly(world);
  pilot.pressStrike("key");
  pilot.pressStrike("mouse");
  pilot.liftStrike("mouse");
  tick(30);
  expect(world.units[0].strikeAt).toBeGreaterThan(30);
});

test.each([
  [1, 2],
  [2, 1],
])("skill %i and then skill %i, pressed in one roll of the fingers, are cast one after the other", (...slots) => {
  const world = arenaWith([ME, { row: 20, col: 23 }]);
  const { caster, tick, refusals } = fly(world);
  for (const slot of slots) caster.aimByKey(slot);
  for (const slot of slots) caster.cast(slot);
  for (const slot of slots) {
    const name = { 1: "meteor", 2: "wildfire" }[slot];
    tick();
    expect(world.casts).toMatchObject([{ skill: name }]);
    tick(world.rules.skills[name].windupTicks);
  }
  expect(refusals).toEqual([]);
});

test("a skill that is far from ready does not wait behind the other's wind-up", () => {
  const { caster, tick, refusals } = fly(
    arenaWith([
      { ...ME, secondSkillAt: 60 },
      { row: 20, col: 23 },
    ]),
  );
  for (const slot of [1, 2]) {
    caster.aimByKey(slot);
    caster.cast(slot);
    tick();
  }
  expect(refusals).toEqual(["Wildfire is ready in 6 s"]);
});

test("a skill that does nothing to enemies goes on the hero, unless it is aimed", () => {
  const { caster, orders } = fly(
    arenaWith([
      { ...ME, class: "rogue" },
      { row: 20, col: 22 },
    ]),
  );
  caster.aimByKey(2);
  caster.cast(2);
  expect(orders).toEqual([{ type: "skill", slot: 2, row: 20, col: 20 }]);
});

test("a fallen hero with a skill casts it on any tile that is clicked, and has no second", () => {
  const ruleset = { settings: { fallenSkill: "haunt" } };
  const world = arenaWith([{ ...ME, hp: 0, respawnAt: 99 }], "L", { ruleset });
  const { pilot, caster, tick, refusals } = fly(world);
  caster.aimByKey(2);
  caster.cast(2);
  pilot.choose({ row: 0, col: 40 });
  tick();
  expect(world.casts).toMatchObject([{ skill: "haunt", row: 0, col: 40 }]);
  expect(refusals).toEqual(["The fallen cannot cast"]);
});
