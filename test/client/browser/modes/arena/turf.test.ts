import { expect, test } from "vitest";
import { teamStyle } from "../../../../../client/browser/art/teams.ts";
import { bordersOf } from "../../../../../client/browser/modes/arena/objectives/turf/layer.ts";
import { shareOf, styleOfSide } from "../../../../../client/browser/modes/arena/objectives/turf/sides.ts";

const stylesOf = (count) => Array.from({ length: count }, (_, index) => styleOfSide(index + 1));

test("seven sides differ by shape alone, 42 by shape or colour, and a team keeps its own", () => {
  expect(new Set(stylesOf(7).map(({ shape }) => shape)).size).toBe(7);
  expect(new Set(stylesOf(200).map(({ shape, colour }) => shape + colour)).size).toBe(42);
  expect(stylesOf(4)).toMatchObject([1, 2, 3, 4].map(teamStyle).map(({ colour, shape }) => ({ colour, shape })));
});

test("a share is of the tiles that can be walked on, and a small one is not shown as nothing", () => {
  const turf = [...Array(50).fill({ team: 1 }), { team: 2 }];
  const view = { turf, rooms: [{ tiles: Array(20).fill("LLLLLLLLLL###") }] };
  expect([1, 2, 3].map((team) => shareOf(view, team))).toEqual(["25%", "0.5%", "0%"]);
});

test("turf has a border only where it meets other ground", () => {
  const ownerAt = (row, col) => ({ team: Number([".1.", "112", ".2."][row][col]) });
  expect(bordersOf({ row: 1, col: 1, team: 1 }, ownerAt)).toEqual([false, true, true, false]);
});
