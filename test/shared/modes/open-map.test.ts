import fc from "fast-check";
import { expect, test } from "vitest";
import { createWorld } from "../../../shared/match/create.ts";

const mapOf = (seed, seats) => createWorld({ mode: "arena", seed, seats }).rooms[0].tiles;

test.each([
  [1, 15, 11],
  [4, 15, 11],
  [12, 23, 17],
  [200, 88, 65],
])("the map for %i heroes is %i × %i", (seats, cols, rows) => {
  expect(mapOf(1, seats).map((row) => row.length)).toEqual(Array(rows).fill(cols));
});

test("the four terrains have equal shares, to a tile", () => {
  fc.assert(
    fc.property(fc.maxSafeInteger(), fc.integer({ min: 1, max: 30 }), (seed, seats) => {
      const tiles = mapOf(seed, seats).join("");
      for (const letter of "LVWD") expect(Math.abs(tiles.split(letter).length - 1 - tiles.length / 4)).toBeLessThan(1);
    }),
  );
});

test("terrain lies in patches about 5 tiles wide", () => {
  const runs = mapOf(1, 200).flatMap((row) => row.match(/(.)\1*/g));
  expect(runs.join("").length / runs.length).toBeCloseTo(5, 0);
});

test("a seed gives the same map again, and another seed another", () => {
  expect(mapOf(7, 12)).toEqual(mapOf(7, 12));
  expect(mapOf(7, 12)).not.toEqual(mapOf(8, 12));
  expect(mapOf(7, 12)).not.toEqual(mapOf(7 + 2 ** 32, 12));
});
