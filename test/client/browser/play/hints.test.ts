import { expect, test } from "vitest";
import { tutor } from "../../../../client/browser/play/hints.ts";
import { createWorld } from "../../../../shared/match/create.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { arenaWith } from "../support.ts";

/** The hints given to hero 1 in a minute of this view. */
function hintsIn(view, given = []) {
  let tutoring = { given, showing: null };
  for (let tick = 0; tick < 600; tick++) tutoring = tutor(tutoring, view, 1, 10);
  return tutoring.given.slice(given.length);
}

const newMatch = (mode) => viewOf(createWorld({ mode, seed: 1, heroes: [{ id: 1, name: "Ana", class: "rogue" }] }));

test("a newcomer is told of home ground, the skill and the shrine, each once", () => {
  expect(hintsIn(newMatch("arena"))).toEqual(["home", "skill", "shrine"]);
  expect(hintsIn(newMatch("arena"), ["home", "skill", "shrine"])).toEqual([]);
});

test("no hint speaks of what a mode does not have", () => {
  expect(hintsIn(newMatch("classic"))).toEqual(["home"]);
});

test("no hint is used up on a fallen hero", () => {
  expect(hintsIn(viewOf(arenaWith([{ hp: 0 }])))).toEqual([]);
});
