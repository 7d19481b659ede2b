import { expect, test } from "vitest";
import { destinationOf } from "../../../../client/browser/stage/destination.ts";

const TILES = ["LLLLL", "L###L", "L###L", "L###L", "LLLLL"];

test.each([
  ["floor leads there", { row: 0, col: 4 }, { row: 0, col: 4 }],
  ["the edge of rock leads to the floor beside it", { row: 2, col: 3 }, { row: 2, col: 4 }],
  ["the middle of rock leads to the walker's side of it", { row: 2, col: 2 }, { row: 2, col: 0 }],
  ["the sky leads nowhere", { row: -9, col: 2 }, null],
])("a click on %s", (_, clicked, destination) => {
  expect(destinationOf(TILES, clicked, { row: 2, col: 0 })).toEqual(destination);
});
