import { expect, test } from "vitest";
import { forecastsFor } from "../../../../client/browser/stage/unit-sprites.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { arenaWith } from "../support.ts";

function marksOn(letter, you) {
  const heroes = [
    { row: 0, col: 0 },
    { row: 0, col: 2, class: "pyromancer" },
    { row: 30, col: 30 },
  ];
  return [...forecastsFor(viewOf(arenaWith(heroes, letter)), you)];
}

test("a nearby enemy is marked by how a duel on its ground would end, and a far one is not", () => {
  expect(marksOn("L", 1)).toEqual([[2, "win"]]);
  expect(marksOn("V", 1)).toEqual([[2, "lose"]]);
});

test("a spectator sees no marks", () => {
  expect(marksOn("L", null)).toEqual([]);
});
