import { expect, test } from "vitest";
import { nextHints } from "../../../../../client/browser/features/help/hints.ts";
import { keyNamesOf } from "../../../../../client/browser/input/layouts.ts";
import { LOOKS } from "../../../../../client/browser/modes/arena/objectives/shrine/looks.ts";
import { createWorld } from "../../../../../shared/match/create.ts";
import { viewOf } from "../../../../../shared/match/view.ts";
import { arenaWith, nextScene } from "../../support.ts";

const learnerIn = ({ match }) => ({
  you: 1,
  tickRate: 10,
  keys: keyNamesOf({}, "en"),
  looks: match.objective === "shrine" ? LOOKS : {},
});

/** The hints given to hero 1 in a minute of this view. */
function hintsIn(view, given = []) {
  const learner = learnerIn(view);
  let hints = { given, showing: null };
  for (let tick = 0; tick < 600; tick++) hints = nextHints(hints, view, learner);
  return hints.given.slice(given.length);
}

const newMatch = (mode) => viewOf(createWorld({ mode, seed: 1, heroes: [{ id: 1, name: "Ana", class: "rogue" }] }));

test("a newcomer is told of the shrine and home ground, each once", () => {
  expect(hintsIn(newMatch("arena"))).toEqual(["shrine", "home"]);
  expect(hintsIn(newMatch("arena"), ["home", "shrine"])).toEqual([]);
});

test("an enemy at hand is the occasion for hints on the skill, strikes and duels", () => {
  const view = viewOf(
    arenaWith([
      { row: 5, col: 5 },
      { row: 5, col: 6 },
    ]),
  );
  expect(hintsIn(view, ["home", "shrine"])).toEqual(["skill", "strike", "duel"]);
});

test("no hint speaks of what a mode does not have", () => {
  expect(hintsIn(newMatch("classic"))).toEqual(["home"]);
});

test("no hint is used up on a fallen hero", () => {
  expect(hintsIn(viewOf(arenaWith([{ hp: 0 }])))).toEqual([]);
});

test.each([
  ["nothing", 1, null, "dodge"],
  ["another hint", 1, "home", "dodge"],
  ["an urgent hint", 1, "relic", "dodge"],
  ["a hint, if it does no harm", 2, "home", "home"],
])("the first mark on a hero who is reading %s: skill %i over %s leaves %s", (_, slot, name, shown) => {
  const world = arenaWith([
    { row: 5, col: 5 },
    { row: 5, col: 7, class: "rogue" },
  ]);
  const { view } = nextScene(world, [{ type: "skill", unit: 2, slot, row: 5, col: 5 }]);
  const state = { given: [], showing: name && { name, advice: {}, ticks: 0 } };
  expect(nextHints(state, view, learnerIn(view)).showing.name).toBe(shown);
});

test("the second skill is taught once the first has been cast, and relics with their offer", () => {
  const world = arenaWith([{ row: 5, col: 5, class: "wizard" }]);
  const known = ["home", "shrine"];
  expect(hintsIn(viewOf(world), known)).toEqual([]);
  const { view } = nextScene(world, [{ type: "skill", unit: 1, row: 5, col: 7 }]);
  expect(hintsIn(view, known)).toEqual(["secondSkill"]);
  expect(hintsIn(viewOf(arenaWith([{ offer: ["hourglass"], offerUntil: 99 }])), known)).toEqual(["relic"]);
});

test("the hint on relics ends as soon as one is taken", () => {
  const offered = viewOf(arenaWith([{ offer: ["hourglass"], offerUntil: 99 }]));
  const shown = nextHints({ given: [], showing: null }, offered, learnerIn(offered));
  expect(shown.showing.name).toBe("relic");
  expect(nextHints(shown, viewOf(arenaWith([{}])), learnerIn(offered))).toEqual({ given: ["relic"], showing: null });
});
