import { expect, test } from "vitest";
import { nextHints } from "../../../../client/browser/features/help/hints.ts";
import { quickAim } from "../../../../client/browser/input/aimers.ts";
import { keyNamesOf } from "../../../../client/browser/input/layouts.ts";
import { Prediction } from "../../../../client/browser/input/prediction.ts";
import { cuesOf } from "../../../../client/browser/sound/cues.ts";
import { TRACE_TICKS, Traces } from "../../../../client/browser/stage/traces.ts";
import { coverOf, mapRowsOf, seenEvents, withoutUnseen } from "../../../../client/browser/state/sight.ts";
import { step } from "../../../../shared/match/step.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { stanceOf } from "../../../../shared/rules/aim.ts";
import { SPECTATORS } from "../../../../shared/rules/sightings.ts";
import { layMap } from "../../../../shared/rules/thicket-map.ts";
import { arenaWith } from "../support.ts";

const MAP = ["LLLLLTTT", "LLLLLTTT"];

/** Hero 2 was last seen in column 4, and now hides in column 6. Hero 1 stands in `col`. */
function ambush(col) {
  const world = arenaWith([
    { row: 0, col, class: "pyromancer" },
    { row: 0, col: 4 },
  ]);
  layMap(world, MAP);
  step(world, []);
  world.units[1].col = 6;
  step(world, []);
  return world;
}

test("a hidden hero is shown to its own side and in a whole replay, and to nobody else", () => {
  const world = ambush(1);
  const shownTo = (side) => withoutUnseen(viewOf(world, side), side ?? "everybody").units.map(({ id }) => id);
  expect([1, 2, SPECTATORS, undefined].map(shownTo)).toEqual([[1], [1, 2], [1], [1, 2]]);
});

test("what happens to a hidden hero is shown and heard only by its own side", () => {
  const world = ambush(1);
  const events = [{ type: "respawn", unit: 2 }];
  const toldTo = (side) => {
    const scene = { view: viewOf(world, side), before: viewOf(world, side), events };
    return [seenEvents(scene, side), [...cuesOf(scene, 2, side)]];
  };
  expect(toldTo(2)).toEqual([events, ["respawn"]]);
  expect(toldTo(SPECTATORS)).toEqual([[], []]);
});

test("a hero in a thicket can tell when an enemy is near enough to see in", () => {
  const covers = (view) => view.units.map((hero) => coverOf(view, hero, 2));
  expect(covers(viewOf(ambush(1), 2))).toEqual([null, "hidden"]);
  const world = ambush(1);
  world.units[0].col = 4;
  step(world, []);
  expect(covers(viewOf(world, 2))).toEqual([null, "spotted"]);
});

test("a trace lies where an enemy was last seen, fades away, and goes at once when the enemy is seen", () => {
  const world = ambush(1);
  const traces = new Traces();
  const after = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) step(world, []);
    traces.update(viewOf(world, 1), 1);
    return traces.shownAt(world.tick).map(({ hero, strength }) => [hero.col, strength]);
  };
  expect([after(0), after(TRACE_TICKS / 2), after(TRACE_TICKS / 2)]).toEqual([[[4, 1]], [[4, 0.5]], []]);
  world.units[1].col = 3;
  expect(after(1)).toEqual([]);
  world.units[1].col = 7;
  expect(after(1)).toEqual([[3, 1]]);
  world.units[1].col = 3;
  expect(after(1)).toEqual([]);
});

test("the place where an enemy was last seen is not aimed at, and does not stop a walk", () => {
  const view = viewOf(ambush(3), 1);
  const [me] = view.units;
  expect(quickAim({ view, me, stance: stanceOf(view, view.match.rules, me) })).toBeNull();
  const prediction = new Prediction(view, 1, { ...view.match.rules.settings, tickMs: 100 });
  prediction.order({ type: "move", dir: "E" });
  for (const now of [0, 1000]) prediction.advance(now);
  expect(prediction.place.col).toBe(5);
});

test("both the one who hides and the one who loses sight get a hint, and neither is told to duel", () => {
  const hintFor = (you, given) => {
    const learner = { you, tickRate: 10, keys: keyNamesOf({}, "en"), looks: {} };
    return nextHints({ given, showing: null }, viewOf(ambush(2), you), learner).showing?.name;
  };
  expect([hintFor(1, []), hintFor(2, [])]).toEqual(["vanish", "hide"]);
  expect(hintFor(1, ["vanish", "home", "skill"])).toBeUndefined();
});

test("a room and its thickets give back the rows of the map file", () => {
  const view = viewOf(ambush(1));
  expect(mapRowsOf(view, view.rooms[0])).toEqual(MAP);
});
