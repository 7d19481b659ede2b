import { expect, test } from "vitest";
import { forecastsFor, leadersOf, UnitSprites } from "../../../../client/browser/stage/unit-sprites.ts";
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

test("the crown goes to the hero or the whole team that ranks first, and to nobody while all are level", () => {
  const scoring = (points, setup) =>
    viewOf(
      arenaWith(
        points.map((each) => ({ points: each })),
        "L",
        setup,
      ),
    );
  expect(leadersOf(scoring([1, 5, 5]))).toEqual([2, 3]);
  expect(leadersOf(scoring([5, 5, 5]))).toEqual([]);
  const teams = scoring([9, 6, 0, 6], { teams: 2 });
  expect(leadersOf(teams)).toEqual(teams.units.filter(({ team }) => team === teams.units[1].team).map(({ id }) => id));
});

test("the crown goes by wins before points", () => {
  const view = viewOf(arenaWith([{ points: 9 }, { points: 0 }], "L", { objective: "last-stand" }));
  expect(leadersOf({ ...view, wins: [{ id: view.units[1].team, count: 1 }] })).toEqual([2]);
});

test("a slowed hero is drawn walking for twice as long, and so does not stop between its steps", () => {
  const framesOfStep = (slowedUntil) => {
    const view = viewOf(arenaWith([{ row: 5, col: 5, slowedUntil }]));
    const sprites = new UnitSprites();
    sprites.place(view, 1, undefined);
    sprites.place(view, 1, { room: 0, row: 5, col: 6 });
    let frames = 0;
    while (sprites.glide(1, 300)) frames++;
    return frames;
  };
  expect(framesOfStep(99) / framesOfStep(0)).toBeCloseTo(2, 1);
});
