import { expect, test } from "vitest";
import { teamStyle } from "../../../../../client/browser/art/teams.ts";
import { aimAtTurf } from "../../../../../client/browser/modes/arena/objectives/turf/aim.ts";
import { bordersOf } from "../../../../../client/browser/modes/arena/objectives/turf/layer.ts";
import { shareOf, styleOfSide } from "../../../../../client/browser/modes/arena/objectives/turf/sides.ts";
import { HERO_CLASSES } from "../../../../../shared/content/heroes.ts";
import { createWorld } from "../../../../../shared/match/create.ts";
import { viewOf } from "../../../../../shared/match/view.ts";
import { aimAt, SLOTS, stanceOf } from "../../../../../shared/rules/aim.ts";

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

test.each(HERO_CLASSES)("with no enemy near, a %s's tapped skills aim at tiles that it does not have", (heroClass) => {
  const heroes = [{ id: 1, name: "Ana", class: heroClass }];
  const view = viewOf(createWorld({ mode: "arena", objective: "turf", seed: 1, heroes }));
  const [me] = view.units;
  for (const slot of SLOTS) {
    const stance = stanceOf(view, view.match.rules, me, slot);
    const taken = aimAt(stance, aimAtTurf({ view, me, stance })).tiles;
    const after = { ...view, turf: taken.map((tile) => ({ ...tile, team: me.team })) };
    expect(taken.length).toBeGreaterThan(2);
    expect(aimAt(stance, aimAtTurf({ view: after, me, stance })).tiles).not.toEqual(taken);
  }
});
