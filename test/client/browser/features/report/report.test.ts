import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { axisMarksTo, linesToDraw, pointsOf, winPointsOf } from "../../../../../client/browser/features/report/plot.ts";
import { reportOf } from "../../../../../client/browser/features/report/report.ts";
import { parseReplay } from "../../../../../shared/formats/replay.ts";
import { botCommands } from "../../../../../shared/match/bots.ts";
import { createWorld } from "../../../../../shared/match/create.ts";
import { step } from "../../../../../shared/match/step.ts";
import { viewOf } from "../../../../../shared/match/view.ts";
import { addWin } from "../../../../../shared/modes/arena/wins.ts";
import { MODES } from "../../../../../shared/modes/index.ts";
import { standingsOf } from "../../../../../shared/modes/standings.ts";
import { arenaWith } from "../../support.ts";

function reportOfMoments(moments, tickRate = 10) {
  const { view } = moments.at(-1);
  const match = { mode: view.match.mode, tickRate, standings: standingsOf(view) };
  return reportOf({ match, ticks: moments.map((moment) => moment.view.tick), moments: () => moments });
}

/** 140 ticks of four heroes who stand still. `script` has, by tick, what changes the world and returns events. */
function scripted(script, setup = {}) {
  const heroes = ["Ana", "Ben", "Cy", "Di"].map((name, index) => ({ name, row: 5 * index, col: 0 }));
  const world = arenaWith(heroes, "L", setup);
  const moments = Array.from({ length: 141 }, (_, tick) => {
    world.tick = tick;
    return { events: script[tick]?.(world) ?? [], view: viewOf(world) };
  });
  return reportOfMoments(moments);
}

const set = (id, fields) => (world) => void Object.assign(world.units[id - 1], fields);
const kill = (killer, unit) => () => [{ type: "death", unit, killer }];
const meteor = (attacker, targets) => () => [
  { type: "skillLand", unit: attacker, skill: "meteor" },
  ...targets.map((target) => ({ type: "skillHit", attacker, target, skill: "meteor", damage: 100 })),
];
const textsOf = ({ highlights }) => highlights.map(({ text }) => text);
const named = (rows, name) => rows.find((row) => row.name === name);

test("damage of every kind counts for the hero who dealt it, and a skill counts once for each that it hits", async () => {
  const { tallies } = await scripted({
    1: meteor(1, [2, 3]),
    2: () => ["hit", "strike", "pulse"].map((type) => ({ type, attacker: 1, target: 2, damage: 7 })),
    3: () => [{ type: "trap", unit: 1, damage: 50 }],
  });
  expect(named(tallies, "Ana")).toMatchObject({ damage: 221, skillHits: 2 });
  expect(named(tallies, "Ben")).toMatchObject({ damage: 0, skillHits: 0 });
});

test("time on the shrine counts while it is open and the hero lives", async () => {
  const shrine = { id: 1, room: 0, row: 1, col: 1, opensAt: 10, closesAt: 50 };
  const { tallies } = await scripted({
    0: (world) => void world.shrines.push(shrine),
    20: set(1, { hp: 0 }),
    25: set(1, { hp: 1 }),
  });
  expect(tallies.map(({ counts }) => counts.at(-1))).toEqual([35, 0, 0, 0]);
});

test("a newcomer who gets a leaver's id inherits nothing, and their line starts when they join", async () => {
  const { tallies, lines } = await scripted({ 1: meteor(2, [1]), 100: set(2, { name: "Eve" }) });
  expect(named(tallies, "Eve").damage).toBe(0);
  expect(named(lines, "Eve").scores.slice(99, 101)).toEqual([null, 0]);
});

test("the longest run of kills is a highlight, which opens three seconds before its first", async () => {
  const { highlights } = await scripted({
    5: kill(1, 2),
    70: kill(1, 2),
    80: kill(1, 3),
    90: kill(2, 4),
    130: kill(1, 4),
  });
  expect(highlights).toEqual([
    { text: "Ana draws first blood, against Ben", tick: 5, cue: { tick: 0, hero: 1 } },
    { text: "Ana gets a triple kill", tick: 130, cue: { tick: 40, hero: 1 } },
  ]);
});

test("the skill that caught the most is a highlight, if that was more than one", async () => {
  expect(textsOf(await scripted({ 1: meteor(1, [2]) }))).toEqual([]);
  const script = { 1: meteor(1, [2, 3]), 2: meteor(2, [1, 3, 4]), 3: meteor(3, [1, 2]) };
  expect(textsOf(await scripted(script))).toEqual(["Ben's Meteor catches 3 enemies"]);
});

test("the last change of the lead is a highlight, unless the match ends level", async () => {
  const script = { 10: set(1, { points: 1 }), 50: set(2, { points: 2 }), 90: set(1, { points: 3 }) };
  expect((await scripted({ ...script, 99: set(1, { points: 9 }) })).highlights).toEqual([
    { text: "Ana takes the lead for good", tick: 90, cue: { tick: 60, hero: 1 } },
  ]);
  expect(textsOf(await scripted({ ...script, 99: set(2, { points: 3 }) }))).toEqual([]);
});

test("with teams the lines and the lead are the teams', with the points of those who left", async () => {
  const report = await scripted(
    {
      10: set(1, { points: 5 }),
      50: (world) => void world.teams.splice(1, 1, { id: 2, points: 4 }),
      60: set(4, { points: 2 }),
    },
    { teams: 2 },
  );
  expect(report.lines.map(({ name, scores }) => [name, scores[55], scores.at(-1)])).toEqual([
    ["Violet team", 4, 6],
    ["Orange team", 5, 5],
  ]);
  expect(report.highlights).toMatchObject([{ text: "Violet team takes the lead for good", cue: { hero: 4 } }]);
});

test("captures rank before points in the lines and the lead, and the first and the last are highlights", async () => {
  const capture = (unit, team) => (world) => {
    addWin(world, team);
    return [{ type: "bannerCaptured", unit, team: 3 - team }];
  };
  const script = { 10: set(1, { points: 50 }), 40: capture(1, 1), 60: capture(2, 2), 100: capture(4, 2) };
  const report = await scripted(script, { objective: "banner", teams: 2 });
  expect(report.lines).toMatchObject([
    { name: "Violet team", wonAt: [60, 100] },
    { name: "Orange team", wonAt: [40] },
  ]);
  expect(textsOf(report)).toEqual([
    "Ana makes capture 1 for Orange",
    "Di makes capture 2 for Violet",
    "Violet team takes the lead for good",
  ]);
  expect(report.columns[1].heading).toBe("Captures");
  expect(named(report.tallies, "Di").counts[1]).toBe(1);
  expect(winPointsOf(report.lines[1], report.ticks, 100)).toEqual([{ x: 4000 / 140, y: 50 }]);
});

test("second skills, relics and lava are counted for the hero, and burns for the one who lit them", async () => {
  const { tallies, columns } = await scripted(
    {
      1: ({ rules }) => [
        { type: "skillLand", unit: 1, skill: rules.classes.knight.secondSkill },
        { type: "skillLand", unit: 1, skill: rules.classes.knight.skill },
        { type: "burn", attacker: 1, target: 2, damage: 30 },
        { type: "lava", unit: 1, damage: 70 },
      ],
      2: set(1, { relics: ["hourglass"] }),
    },
    { objective: "last-stand" },
  );
  expect(columns.map(({ heading }) => heading)).toEqual(["Second skills", "Standing", "Hurt by lava"]);
  expect(named(tallies, "Ana")).toMatchObject({ damage: 30, counts: [1, 141, 70], relics: ["Hourglass"] });
});

test.each([
  ["arena", /takes the lead/, { hasSkills: true, columns: [{ heading: "Second skills" }, { heading: "On a shrine" }] }],
  ["classic", /ends it by defeating/, { hasSkills: false, columns: [] }],
  ["dungeon", /is the first to get out/, { columns: [{ heading: "Second skills" }] }],
])("in a match of bots in %s, the lines end on the standings", async (mode, highlight, columns) => {
  const heroes = ["knight", "rogue", "wizard", "pyromancer"].map((kind, index) => ({
    id: index + 1,
    name: `Bot ${index}`,
    class: kind,
    bot: true,
  }));
  // The party must get out, and at the normal difficulty it does not with every seed.
  const setup = { arena: { durationTicks: 400 }, dungeon: { difficulty: "easy" } }[mode];
  const world = createWorld({ mode, seed: 1, heroes, ...setup });
  const moments = [{ events: [], view: viewOf(world) }];
  while (!world.over) moments.push({ events: step(world, botCommands(moments.at(-1).view)), view: viewOf(world) });
  const report = await reportOfMoments(moments, MODES[mode].defaults.tickRate);
  expect(report).toMatchObject(columns);
  expect(report.lines.map(({ scores }) => scores.at(-1))).toEqual(report.match.standings.map(MODES[mode].score));
  expect(report.ticks.length).toBeLessThanOrEqual(150);
  expect(textsOf(report).join("\n")).toMatch(highlight);
});

test("a replay of the first release has a report, without skills", async () => {
  const { value: replay } = parseReplay(
    readFileSync(new URL("../../../../fixtures/v1/match.tilefray", import.meta.url)),
  );
  expect([...replay.moments()].map(({ events }) => events)).toEqual(replay.ticks.map((tick) => replay.at(tick).events));
  const { hasSkills, lines, tallies } = await reportOf(replay);
  expect(hasSkills).toBe(false);
  expect(lines.map(({ scores }) => scores.at(-1))).toEqual(replay.match.standings.map(({ points }) => points));
  expect(tallies.some(({ damage }) => damage > 0)).toBe(true);
});

test("the chart has the four best lines and yours", () => {
  const lines = [1, 2, 3, 4, 5, 6].map((id) => ({ heroes: [id] }));
  expect(linesToDraw(lines, 6).flatMap(({ heroes }) => heroes)).toEqual([1, 2, 3, 4, 6]);
  expect(linesToDraw(lines, null)).toHaveLength(4);
});

test.each([
  [0, [0, 1]],
  [3, [0, 1, 2, 3]],
  [47, [0, 10, 20, 30, 40, 50]],
  [260, [0, 100, 200, 300]],
])("an axis to %i has round, whole numbers", (highest, grades) => {
  expect(axisMarksTo(highest)).toEqual(grades);
});

test("a line is placed by time, so a gap in the replay does not bend it", () => {
  expect(pointsOf({ scores: [null, 5, 10] }, [0, 10, 100], 10)).toEqual([
    { x: 10, y: 50 },
    { x: 100, y: 0 },
  ]);
});

const both =
  (...changes) =>
  (world) =>
    changes.flatMap((change) => change(world) ?? []);
const turningPointOf = ({ turningPoints }, hero) => turningPoints.find(({ cue }) => cue.hero === hero);

test("a hero's turning point is the fall that cost it the most, from 5 s before or from its return", async () => {
  const report = await scripted({
    20: both(set(1, { hp: 0 }), kill(2, 1)),
    25: both(set(1, { hp: 1, points: 9 })),
    60: both(set(1, { hp: 0 }), set(3, { points: 20 }), kill(3, 1)),
    70: set(1, { hp: 1 }),
    90: both(set(2, { hp: 0 }), kill(2, 2)),
    130: both(set(1, { hp: 0 }), kill(4, 1)),
  });
  expect(turningPointOf(report, 1)).toEqual({ text: "Cy defeats Ana", tick: 60, cue: { tick: 25, hero: 1 } });
  expect(turningPointOf(report, 2)).toEqual({ text: "Ben falls", tick: 90, cue: { tick: 40, hero: 2 } });
});

test("a hero who never fell is offered the time in which it lost the most ground, or else the end", async () => {
  const report = await scripted({ 95: set(2, { points: 5 }) });
  expect(turningPointOf(report, 1)).toEqual({
    text: "Ana begins to lose ground",
    tick: 90,
    cue: { tick: 40, hero: 1 },
  });
  expect(turningPointOf(report, 2)).toMatchObject({ text: "Ben enters the closing seconds", cue: { tick: 0 } });
});
