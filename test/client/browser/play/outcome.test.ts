import { expect, test } from "vitest";
import { provesSeasoned, rankedTeams, verdictOf } from "../../../../client/browser/play/outcome.ts";

/** Each hero is [rank, team]. Their ids count from 1. */
const standings = (...heroes) => heroes.map(([rank, team], at) => ({ id: at + 1, name: `Hero ${at + 1}`, rank, team }));

test.each([
  ["You win!", 1, standings([1], [2])],
  ["Hero 1 wins", 2, standings([1], [2])],
  ["A draw", 1, standings([1], [1])],
  ["Your team wins!", 2, standings([1, 2], [1, 2], [2, 1])],
  ["Violet team wins", 3, standings([1, 2], [1, 2], [2, 1])],
  ["A draw", 1, standings([1, 1], [1, 1], [1, 2])],
  ["Nobody wins", 1, standings([2, 1])],
])("the verdict is %j for hero %i", (verdict, you, heroes) => expect(verdictOf(heroes, you)).toBe(verdict));

test("teams with equal points share a rank", () => {
  const teams = [3, 9, 3, 1].map((points, at) => ({ id: at + 1, points }));
  expect(rankedTeams(teams).map(({ id, rank }) => [id, rank])).toEqual([
    [2, 1],
    [1, 2],
    [3, 2],
    [4, 4],
  ]);
});

test("only beating somebody in the arena ends a newcomer's easy bots", () => {
  expect(provesSeasoned("arena", standings([1], [2]), 1)).toBe(true);
  expect(provesSeasoned("arena", standings([1], [2]), 2)).toBe(false);
  expect(provesSeasoned("arena", standings([1]), 1)).toBe(false);
  expect(provesSeasoned("dungeon", standings([1], [2]), 1)).toBe(false);
});
