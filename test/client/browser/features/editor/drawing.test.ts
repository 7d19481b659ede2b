import fc from "fast-check";
import { expect, test } from "vitest";
import {
  changedTiles,
  drawn,
  edited,
  redone,
  resized,
  undone,
} from "../../../../../client/browser/features/editor/drawing.ts";
import { cutOffGround } from "../../../../../shared/formats/map.ts";

const ROCK = { letter: "#", tool: "brush", symmetry: "off" };
const at = (row, col) => ({ row, col });

test("a line of ground through rock can be walked from end to end", () => {
  const rock = Array(12).fill("#".repeat(12));
  const tile = fc.record({ row: fc.nat(11), col: fc.nat(11) });
  const property = fc.property(tile, tile, (from, to) => {
    const tiles = drawn(rock, { ...ROCK, letter: "L" }, from, to);
    expect(changedTiles(rock, tiles)).toEqual(expect.arrayContaining([{ ...from }, { ...to }]));
    expect(cutOffGround(tiles)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test("a stroke that leaves the map paints up to its edge", () => {
  expect(drawn(["LLL", "LLL"], { ...ROCK, symmetry: "turn" }, at(0, 2), at(0, 9))).toEqual(["LL#", "#LL"]);
});

test.each([
  ["off", ["#LL", "LLL"]],
  ["mirror", ["#L#", "LLL"]],
  ["turn", ["#LL", "LL#"]],
  ["fourfold", ["#L#", "#L#"]],
])("with the symmetry %s a corner paints %j", (symmetry, tiles) => {
  expect(drawn(["LLL", "LLL"], { ...ROCK, symmetry }, at(0, 0), at(0, 0))).toEqual(tiles);
});

test("a fill stops at another kind of tile, even one that it meets only at a corner", () => {
  const pen = { letter: "W", tool: "fill", symmetry: "off" };
  expect(drawn(["LLV", "LVL"], pen, at(0, 0), at(0, 0))).toEqual(["WWV", "WVL"]);
});

test("a map grows by repeating its edge, and is cut at the right and the bottom", () => {
  expect(resized(["LV", "W#"], { rows: 3, cols: 3 })).toEqual(["LVV", "W##", "W##"]);
  expect(resized(["LV", "W#"], { rows: 1, cols: 1 })).toEqual(["L"]);
});

test("undo skips a stroke that changed nothing, and a new stroke ends redo", () => {
  const history = [["V"], ["V"], ["W"]].reduce(edited, { past: [], tiles: ["L"], future: [] });
  expect(undone(undone(history)).tiles).toEqual(["L"]);
  expect(redone(undone(history))).toEqual(history);
  expect(redone(edited(undone(history), ["D"])).tiles).toEqual(["D"]);
});
