import { expect, test } from "vitest";
import { fateOf, provesSeasoned, verdictOf } from "../../../../client/browser/modes/outcome.ts";
import { rankedTeams } from "../../../../shared/modes/standings.ts";

/** Each hero is [rank, team]. Their ids count from 1. */
const standings = (...heroes) =>
  heroes.map(([rank, team], at) => ({ id: at + 1, name: `Hero ${at + 1}`, rank, team, points: 3 - rank }));

test.each([
  ["You win!", 1, standings([1], [2])],
  ["Hero 1 wins", 2, standings([1], [2])],
  ["A draw", 1, standings([1], [1])],
  ["Your team wins!", 2, standings([1, 2], [1, 2], [2, 1])],
  ["Violet team wins", 3, standings([1, 2], [1, 2], [2, 1])],
  ["A draw", 1, standings([1, 1], [1, 1], [1, 2])],
  ["Nobody wins", 1, standings([3, 1])],
])("the verdict is %j for hero %i", (verdict, you, heroes) => expect(verdictOf("arena", heroes, you)).toBe(verdict));

test.each([
  ["Nobody got out", [false, false]],
  ["1 of 2 got out", [false, true]],
  ["Everybody got out", [true, true]],
])("a party's fate is %j", (fate, escapes) => {
  const party = escapes.map((escaped, id) => ({ id, rank: 1, escaped }));
  expect(fateOf("dungeon", party)).toBe(fate);
});

test("teams with equal points share a rank", () => {
  const teams = [3, 9, 3, 1].map((points, at) => ({ id: at + 1, points }));
  expect(rankedTeams(teams, []).map(({ id, rank }) => [id, rank])).toEqual([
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
