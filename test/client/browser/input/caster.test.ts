import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dragged, nearestEnemy } from "../../../../client/browser/input/aimers.ts";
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
    fc.property(fc.constantFrom(...HERO_CLASSES), near, near, (heroClass, row, col) => {
      const world = arenaWith([{ row: 2, col: 2, class: heroClass }]);
      world.rooms = [{ id: 0, tiles: ["LLLLLLL", "LLL#LLL", "LLLLL#L", "L#LLLLL", "LLLLLLL"] }];
      const { caster, tick } = fly(world);
      caster.aim(() => ({ row, col }));
      const previewed = caster.preview.aim.tiles.map((tile) => [tile.row, tile.col]);
      caster.cast();
      tick();
      expect(world.casts[0].tiles).toEqual(previewed);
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
  caster.aimByKey();
  expect(caster.preview.aim.at).toEqual({ row: 18, col: 20 });
  vi.advanceTimersByTime(5000);
  caster.aimByKey();
  expect(caster.preview.aim.at).toEqual({ row: 20, col: 23 });
});

test("arrows move the aim from the hero, and no further than the skill reaches", () => {
  const { caster } = fly(arenaWith([ME]));
  caster.aimByKey();
  for (let press = 0; press < 20; press++) caster.nudge("E");
  caster.nudge("W");
  expect(caster.preview.aim.at).toEqual({ row: 20, col: 19 + caster.preview.stance.reach });
});

test("a short drag aims near, and a long one as far as the skill reaches", () => {
  const { caster } = fly(arenaWith([ME]));
  caster.aim(dragged(0, -0.1));
  expect(caster.preview.aim.at).toEqual({ row: 19, col: 20 });
  caster.aim(dragged(-3, 0.1));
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
  caster.aim(nearestEnemy);
  caster.cast();
  expect({ orders, refusals }).toEqual({ orders: [], refusals: [reason] });
});

test("a cast or a strike a moment too early is made as soon as it can be", () => {
  const world = arenaWith([
    { ...ME, skillAt: 4, strikeAt: 3 },
    { row: 20, col: 21 },
  ]);
  const { pilot, caster, tick, refusals } = fly(world);
  caster.aim(nearestEnemy);
  caster.cast();
  pilot.pressStrike("key");
  pilot.liftStrike("key");
  tick(4);
  expect(world.casts).toMatchObject([{ id: 1, row: 20, col: 21 }]);
  expect(world.units[0].strikeAt).toBeGreaterThan(4);
  expect(refusals).toEqual([]);
});

test("an aim is dropped, not cast, when the window loses focus", () => {
  const { pilot, caster, orders } = fly(arenaWith([ME, { row: 20, col: 22 }]));
  caster.aimByKey();
  pilot.release();
  caster.cast();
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
