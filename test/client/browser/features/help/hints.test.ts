import { expect, test } from "vitest";
import { tutor } from "../../../../../client/browser/features/help/hints.ts";
import { keyNamesOf } from "../../../../../client/browser/input/layouts.ts";
import { shrineDenying } from "../../../../../client/browser/state/threats.ts";
import { createWorld } from "../../../../../shared/match/create.ts";
import { viewOf } from "../../../../../shared/match/view.ts";
import { arenaWith } from "../../support.ts";

/** The hints given to hero 1 in a minute of this view. */
function hintsIn(view, given = []) {
  let tutoring = { given, showing: null };
  for (let tick = 0; tick < 600; tick++) tutoring = tutor(tutoring, view, 1, 10, keyNamesOf({}, "en"));
  return tutoring.given.slice(given.length);
}

const newMatch = (mode) => viewOf(createWorld({ mode, seed: 1, heroes: [{ id: 1, name: "Ana", class: "rogue" }] }));

test("a newcomer is told of the shrine, home ground and the skill, each once", () => {
  expect(hintsIn(newMatch("arena"))).toEqual(["shrine", "home", "skill"]);
  expect(hintsIn(newMatch("arena"), ["home", "skill", "shrine"])).toEqual([]);
});

test("an enemy at hand is the occasion for hints on strikes and duels", () => {
  const view = viewOf(
    arenaWith([
      { row: 5, col: 5 },
      { row: 5, col: 6 },
    ]),
  );
  expect(hintsIn(view, ["home", "skill", "shrine"])).toEqual(["strike", "duel"]);
});

test("no hint speaks of what a mode does not have", () => {
  expect(hintsIn(newMatch("classic"))).toEqual(["home"]);
});

test("no hint is used up on a fallen hero", () => {
  expect(hintsIn(viewOf(arenaWith([{ hp: 0 }])))).toEqual([]);
});

test("a hero is told that a shrine does not pay it only while another there has landed a hit", () => {
  const world = arenaWith([
    { row: 5, col: 5 },
    { row: 5, col: 6, claimUntil: 10 },
  ]);
  world.shrines = [{ id: 1, room: 0, row: 5, col: 5, opensAt: 0, closesAt: 100 }];
  const denied = (view) => view.units.map((hero) => shrineDenying(view, hero) !== undefined);
  expect(denied(viewOf(world))).toEqual([true, false]);
  expect(denied({ ...viewOf(world), tick: 10 })).toEqual([false, false]);
});
