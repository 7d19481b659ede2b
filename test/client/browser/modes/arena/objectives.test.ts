import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { objectiveLooksOf, titleOf } from "../../../../../client/browser/modes/arena/looks.ts";
import * as OBJECTIVES from "../../../../../client/browser/modes/arena/objectives/index.ts";
import { shrineDenying, wantedSide } from "../../../../../client/browser/modes/arena/objectives/shrine/layer.ts";
import { LOOKS } from "../../../../../client/browser/modes/arena/objectives/shrine/looks.ts";
import { plainLooksOf } from "../../../../../client/browser/modes/arena/plain-looks.ts";
import { blurbOf, factsOf, presentationOf } from "../../../../../client/browser/modes/presentation.ts";
import { centreOf } from "../../../../../client/browser/stage/brush.ts";
import { MODIFIERS } from "../../../../../shared/content/modifiers.ts";
import { createWorld } from "../../../../../shared/match/create.ts";
import { viewOf } from "../../../../../shared/match/view.ts";
import {
  DEFAULT_OBJECTIVE,
  OBJECTIVE_NAMES,
  OBJECTIVES as RULES,
} from "../../../../../shared/modes/arena/objectives/all.ts";
import { arenaWith } from "../../support.ts";

test("the page names the shrine only in its folder and in the index", () => {
  const naming = readdirSync("client/browser", { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(tsx?|css|html)$/.test(path) && !path.includes(join("objectives", "shrine")))
    .filter((path) => /shrine/i.test(readFileSync(join("client/browser", path), "utf8")));
  expect(naming).toEqual([join("modes", "arena", "objectives", "index.ts")]);
});

test("nothing outside an objective's folder imports from it, but for the index", () => {
  const importing = readdirSync("client/browser", { recursive: true, encoding: "utf8" })
    .filter((path) => /\.tsx?$/.test(path) && !path.includes("objectives"))
    .filter((path) => /objectives\/[\w-]+\//.test(readFileSync(join("client/browser", path), "utf8")));
  expect(importing).toEqual([]);
});

test("a title made from a name is the title in the rules", () => {
  for (const [name, { title }] of Object.entries({ ...RULES, ...MODIFIERS })) {
    expect(titleOf(name)).toBe(title);
  }
});

test("the facts and the blurb name the objective and the modifiers", () => {
  const { match } = viewOf(arenaWith([{}], "L", { objective: "last-stand" }));
  const game = { ...match, modifiers: ["giants", "bows-only"] };
  expect(factsOf(game)).toEqual(["Last stand", "Giants", "Bows only"]);
  expect(blurbOf(game)).toMatch(/^Last stand, Giants, Bows only\. Outlast/);
});

test("an arena that names no objective, as in an old replay, looks like the shrine's", () => {
  expect(objectiveLooksOf({ mode: "arena" })).toBe(OBJECTIVES.shrine);
  expect(objectiveLooksOf({ mode: "classic", objective: null })).toEqual({});
});

test("the page's objectives are objectives of the rules, with the same default", () => {
  expect(OBJECTIVE_NAMES).toEqual(expect.arrayContaining(Object.keys(OBJECTIVES)));
  expect(objectiveLooksOf({ mode: "arena" })).toBe(objectiveLooksOf({ mode: "arena", objective: DEFAULT_OBJECTIVE }));
});

test.each(OBJECTIVE_NAMES)("without its looks, %s would still be explained, and its goals marked", (objective) => {
  const view = viewOf(
    createWorld({ mode: "arena", objective, seed: 1, heroes: [{ id: 1, name: "Ana", class: "rogue" }] }),
  );
  const { hints, layer } = plainLooksOf(objective);
  const marked = [];
  layer().drawUnder({ stamps: { press: (_key, point) => marked.push(point) } }, { view });
  expect(marked).toEqual(RULES[objective].goals(view).map(centreOf));
  expect(hints[objective].advise(view).text).toBe(RULES[objective].summary);
});

test("an objective with no looks is not explained in the shrine's words", () => {
  const match = { ...viewOf(arenaWith([{}])).match, objective: "toy" };
  expect([blurbOf(match), presentationOf(match).goal(match.rules, 10).text].join()).not.toMatch(/shrine|It pays/);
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

test("the bounty is on the side that leads alone", () => {
  const wanted = (points, setup) =>
    wantedSide(
      viewOf(
        arenaWith(
          points.map((each) => ({ points: each })),
          "L",
          setup,
        ),
      ),
    );
  expect([wanted([1, 5, 2]), wanted([5, 5, 2]), wanted([4, 5, 2], { teams: 2 })]).toEqual([2, undefined, 1]);
});

test("the higher pay at the end is called out once, as it starts", () => {
  const view = viewOf(arenaWith([{}]));
  const { finalTicks, finalFactor } = view.match.rules.settings.shrine;
  const newsAt = (tick) => LOOKS.news({ ...view, tick: tick - 1 }, { ...view, tick }, 1);
  const start = view.match.endsAt - finalTicks + 1;
  expect([start - 1, start, start + 1].map(newsAt)).toMatchObject([
    [],
    [{ text: `Shrines pay ×${finalFactor} until the end!`, isCallout: true }],
    [],
  ]);
});
