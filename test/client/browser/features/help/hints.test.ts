import { expect, test } from "vitest";
import { nextHints } from "../../../../../client/browser/features/help/hints.ts";
import { keyNamesOf } from "../../../../../client/browser/input/layouts.ts";
import { objectiveLooksOf } from "../../../../../client/browser/modes/arena/looks.ts";
import { createWorld } from "../../../../../shared/match/create.ts";
import { viewOf } from "../../../../../shared/match/view.ts";
import { arenaWith } from "../../support.ts";

/** The hints given to hero 1 in a minute of this view. */
function hintsIn(view, given = []) {
  const learner = { you: 1, tickRate: 10, keys: keyNamesOf({}, "en"), looks: objectiveLooksOf(view.match) };
  let hints = { given, showing: null };
  for (let tick = 0; tick < 600; tick++) hints = nextHints(hints, view, learner);
  return hints.given.slice(given.length);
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
