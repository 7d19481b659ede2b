import fc from "fast-check";
import { expect, test } from "vitest";
import { doorway } from "../../../../shared/modes/dungeon/doors.ts";
import { layFloor } from "../../../../shared/modes/dungeon/floor.ts";
import { generateDungeon } from "../../../../shared/modes/dungeon/generate.ts";
import { emptyRoom } from "../../../../shared/modes/dungeon/plan.ts";
import { centreOf, DIRECTIONS, floorTiles } from "../../../../shared/rules/grid.ts";
import { findRoute } from "../../../../shared/rules/path.ts";
import { diceFromSeed } from "../../../../shared/rules/random.ts";
import { canBeWon, reachable } from "../../../tools/balance/dungeon-solver.ts";

const dungeons = fc
  .tuple(fc.maxSafeInteger(), fc.oneof(fc.integer({ min: 5, max: 16 }), fc.integer({ min: 5, max: 400 })))
  .map(([seed, size]) => ({ size, ...generateDungeon(seed, size) }));

test("every dungeon from 5 to 400 rooms can be won, keys and all", () => {
  fc.assert(
    fc.property(dungeons, (dungeon) => dungeon.rooms.length === dungeon.size && canBeWon(dungeon)),
    { numRuns: 300 },
  );
});

test("the guardian cannot be reached without every key, and each lies guarded at the end of a side branch", () => {
  fc.assert(
    fc.property(dungeons, (dungeon) => {
      const lair = dungeon.rooms.findIndex(({ monster }) => monster === "guardian");
      const keyRooms = dungeon.rooms.filter(({ key }) => key);
      expect(keyRooms).not.toEqual([]);
      for (const { key, monsters, exits } of keyRooms) {
        expect(reachable(dungeon, key).has(lair)).toBe(false);
        expect(monsters).toContain("warden");
        expect(Object.keys(exits)).toHaveLength(1);
      }
    }),
    { numRuns: 60 },
  );
});

test("the solver finds out a key that is moved behind its lock", () => {
  const { rooms, start } = generateDungeon(1, 12);
  const moved = rooms.map((room) => ({ ...room, key: room.monster === "guardian" ? "Iron key" : undefined }));
  expect(canBeWon({ start, rooms: moved })).toBe(false);
});

test("the guardian is in the one room with the way out, which is not the start", () => {
  for (let seed = 0; seed < 50; seed++) {
    const { rooms, start } = generateDungeon(seed, 5 + seed);
    const last = rooms.filter(({ exits }) => Object.values(exits).includes("exit"));
    expect(last).toMatchObject([{ occupied: true, monster: "guardian" }]);
    expect(last[0]).not.toBe(rooms[start]);
  }
});

test("a seed always gives the same dungeon, and another seed another", () => {
  expect(generateDungeon(7, 30)).toEqual(generateDungeon(7, 30));
  expect(generateDungeon(8, 30)).not.toEqual(generateDungeon(7, 30));
});

test("room texts vary: no name comes twice among 16 rooms, and few descriptions among 400", () => {
  expect(new Set(generateDungeon(1, 16).rooms.map(({ name }) => name)).size).toBe(16);
  expect(new Set(generateDungeon(1, 400).rooms.map(({ description }) => description)).size).toBeGreaterThan(360);
});

test.each([4, 401, 7.5, Number.NaN])("a size of %d is refused", (size) => {
  expect(() => generateDungeon(1, size)).toThrow("from 5 to 400 rooms");
});

test("floors vary, fit 13 by 9, and have no tile or door that is cut off", () => {
  const dice = diceFromSeed(1);
  const plan = { ...emptyRoom("", ""), exits: { N: 0, S: 0, E: 0, W: 0 } };
  const floors = new Set(Array.from({ length: 2000 }, () => layFloor(dice, plan).join("\n")));
  expect(floors.size).toBeGreaterThan(100);
  for (const tiles of [...floors].map((floor) => floor.split("\n"))) {
    expect(tiles.length <= 9 && tiles[0].length <= 13).toBe(true);
    const goals = [...floorTiles(tiles), ...DIRECTIONS.map((side) => doorway(tiles, side))];
    expect(goals.filter((goal) => !findRoute(tiles, centreOf(tiles), goal))).toEqual([]);
  }
});
