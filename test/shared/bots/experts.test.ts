import { expect, test } from "vitest";
import { botCommands, createWorld, OBJECTIVE_NAMES, standingsOf, step, viewOf } from "../../../shared/index.ts";
import { botsOf, ground, only, stage, stageSetup } from "../stage.ts";

const EXPERT = { bot: true, botLevel: "expert" };
const NO_SKILLS = { skillAt: 1e9, secondSkillAt: 1e9 };
const FIELD = ground("D", 9, 15);

function run(world, ticks) {
  return Array.from({ length: ticks }, () => step(world, botCommands(viewOf(world)))).flat();
}

test("an expert gets out of the middle of a diamond, which a hard bot does not", () => {
  const isHit = (botLevel) => {
    const world = stage("arena", ground("V", 9, 15), ["K", 4, 4, { bot: true, botLevel, ...NO_SKILLS }], ["P", 4, 8]);
    world.shrines = [{ id: 1, room: 0, row: 4, col: 4, opensAt: 0, closesAt: 300 }];
    step(world, [{ type: "skill", unit: 2, row: 4, col: 4 }]);
    return only("skillHit", run(world, 12)).length > 0;
  };
  expect(["hard", "expert"].map(isHit)).toEqual([true, false]);
});

test("an expert casts at the enemy who is held, and not at a nearer one who can step away", () => {
  const rogue = ["R", 4, 4, { ...EXPERT, secondSkillAt: 1e9, heldUntil: 1e9 }];
  const world = stage("arena", FIELD, rogue, ["P", 4, 6], ["P", 0, 4, { heldUntil: 100 }]);
  expect(only("skillHit", run(world, 14))).toMatchObject([{ target: 3 }]);
});

test("an expert leaves a battle on its enemy's home ground, and stays in one on its own", () => {
  const battlesOn = (letter) => {
    const tiles = FIELD.map((line, row) => (row === 4 ? `DDDD${letter}DDDDDDDDDD` : line));
    const world = stage("arena", tiles, ["K", 4, 4, { ...EXPERT, ...NO_SKILLS }], ["P", 4, 4]);
    run(world, 40);
    return world.units[0].battles;
  };
  expect(battlesOn("V")).toBeLessThanOrEqual(1);
  expect(battlesOn("L")).toBe(5);
});

test("bots cast a skill that house rules add", () => {
  const ruleset =
    "skills: { gust: { shape: line, effects: [{ damage: 500 }] } }\nclasses: { rogue: { secondSkill: gust } }";
  const world = stageSetup(
    { mode: "arena", ruleset },
    FIELD,
    ["R", 4, 4, { ...EXPERT, skillAt: 1e9 }],
    ["P", 4, 6, { heldUntil: 99 }],
  );
  expect(only("skillHit", run(world, 15), { skill: "gust" })).toHaveLength(1);
});

test.each(OBJECTIVE_NAMES)("in %s, experts use both skills and beat easy bots, from the view alone", (objective) => {
  const heroes = botsOf(4).map((bot, index) => ({
    ...bot,
    team: 1 + (index % 2),
    botLevel: index % 2 ? "easy" : "expert",
  }));
  const world = createWorld({ mode: "arena", objective, seed: 1, seats: 4, teams: 2, durationTicks: 600, heroes });
  const events = run(world, 200);
  const view = viewOf(world);
  expect(botCommands(JSON.parse(JSON.stringify(view)))).toEqual(botCommands(view));
  events.push(...run(world, 400));
  expect(new Set(only("skillLand", events, { unit: 1 }).map(({ skill }) => skill))).toContain("rampart");
  expect(standingsOf(viewOf(world))[0].team).toBe(1);
});
