import { expect, test } from "vitest";
import { createWorld, step } from "../../../shared/index.ts";

const setupWith = (handicap, more = {}) => ({
  mode: "arena",
  seed: 1,
  heroes: [{ id: 1, name: "Ana", class: "knight", handicap }],
  ...more,
});

test("a handicap multiplies a hero's HP, also after a fall, and each point that it earns", () => {
  const [plain, helped] = [undefined, 150].map((handicap) => {
    const world = createWorld(setupWith(handicap, { objective: "turf" }));
    const [hero] = world.units;
    for (let tick = 0; tick < 40; tick++) step(world, [{ type: "move", unit: 1, dir: tick < 20 ? "N" : "E" }]);
    Object.assign(hero, { hp: 0, maxHp: 1, respawnAt: 0 });
    step(world);
    return hero;
  });
  expect(plain.points).toBeGreaterThan(0);
  expect(helped.points).toBeCloseTo(1.5 * plain.points);
  expect([helped.hp, helped.maxHp]).toEqual([1.5 * plain.maxHp, 1.5 * plain.maxHp]);
});

test("in Turf, a hero with ×2 or ×3 also takes the tiles around it", () => {
  const tilesTaken = (handicap, col) => {
    const world = createWorld(setupWith(handicap, { objective: "turf", map: "open" }));
    Object.assign(world.units[0], { row: 5, col, shieldedUntil: 0 });
    step(world);
    return world.turf.length;
  };
  expect([150, 200, 300].map((handicap) => tilesTaken(handicap, 5))).toEqual([1, 5, 5]);
  expect([150, 200, 300].map((handicap) => tilesTaken(handicap, 6))).toEqual([1, 1, 5]);
});

test("only an arena takes a handicap, and only one of those listed", () => {
  expect(() => createWorld(setupWith(0))).toThrow("A handicap must be one of 50, 75");
  expect(() => createWorld(setupWith(200, { mode: "classic" }))).toThrow("has no handicaps");
});
