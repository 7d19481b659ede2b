import { describe, expect, test } from "vitest";
import { SKILLS } from "../../../shared/content/class-skills.ts";
import { groundAt, viewOf } from "../../../shared/index.ts";
import { isThicket } from "../../../shared/rules/thicket-map.ts";
import { tilesOf } from "../../../shared/rules/world.ts";
import { damageOf, ground, move, only, play, STURDY, stage, stageSetup, trace } from "../stage.ts";

const at = (row, col) => ({ room: 0, row, col });
const placesOf = (world) => world.units.map(({ row, col }) => [row, col]);
const rocksOf = (world) => world.rocks.map(({ row, col }) => [row, col]);
const second = (unit, row, col) => ({ type: "skill", slot: 2, unit, row, col });

/** The world stops in the tick in which the casts land. */
function land(world, ...casts) {
  const events = play(world, 1, ...casts);
  while (world.casts.length > 0) events.push(...play(world, 1));
  return events;
}

/** How many steps a hero takes in the time of twelve. */
function stepsOf(world, hero, dir = "E") {
  const ticks = 12 * world.rules.settings.stepTicks;
  return new Set(trace(world, ticks, () => `${hero.row},${hero.col}`, move(hero.id, dir))).size;
}

describe("the effect", () => {
  /** Hero 1 casts a skill of house rules at row 4, column 4. Hero 2 is its enemy there, and hero 3 its friend below. */
  function cast(effects, { shape = "cross", tiles = ground("D", 9, 30), enemy = [4, 4] } = {}) {
    const ruleset = { skills: { test: { shape, reach: 5, effects } }, classes: { knight: { skill: "test" } } };
    const hurt = { hp: 1000, healAt: 999 };
    const heroes = [
      ["K", 4, 0, { team: 1, ...hurt }],
      ["P", ...enemy, { team: 2, ...hurt }],
      ["R", 5, 4, { team: 1, ...hurt }],
    ];
    const world = stageSetup({ mode: "arena", teams: 2, ruleset }, tiles, ...heroes);
    const events = land(world, { type: "skill", unit: 1, row: 4, col: 4 });
    return { world, events, enemy: world.units[1], each: (field) => world.units.map((unit) => unit[field]) };
  }

  test("damage hurts only enemies", () => {
    expect(cast([{ damage: 300 }]).each("hp")).toEqual([1000, 700, 1000]);
  });

  test("heal is for the caster and its friends on the tiles", () => {
    expect(cast([{ heal: 300 }]).each("hp")).toEqual([1300, 1000, 1300]);
  });

  test("shield is for the same heroes", () => {
    const { world, each } = cast([{ shield: 7 }]);
    expect(each("shieldedUntil")).toEqual([world.tick + 8, 0, world.tick + 8]);
  });

  test("hold keeps an enemy still for so many ticks", () => {
    const { world, enemy } = cast([{ hold: 4 }]);
    expect(trace(world, 5, () => enemy.col, move(2, "E"))).toEqual([4, 4, 4, 4, 5]);
  });

  test("slow halves an enemy's pace, until it ends", () => {
    const { world, enemy } = cast([{ slow: 12 * 3 }]);
    expect([stepsOf(world, enemy), stepsOf(world, enemy)]).toEqual([6, 12]);
  });

  test.each([
    ["line", [4, 4], [4, 6]],
    ["wall", [3, 4], [3, 6]],
    ["cross", [3, 4], [1, 4]],
    ["cross", [4, 4], [4, 6]],
  ])("push throws an enemy on a %s from %j to %j", (shape, enemy, to) => {
    expect(placesOf(cast([{ push: 2 }], { shape, enemy }).world)[1]).toEqual(to);
  });

  test("push ends at rock, and only then holds", () => {
    const effects = [{ push: 3, holdTicks: 5 }];
    expect(cast(effects).enemy).toMatchObject({ col: 7, heldUntil: 0 });
    const { world, enemy } = cast(effects, { tiles: ground("DDDDDD#D", 9, 1) });
    expect(enemy).toMatchObject({ col: 5, heldUntil: world.tick + 6 });
  });

  test.each([
    [2, 2],
    [9, 0],
  ])("pull of %i steps brings an enemy to column %i", (pull, col) => {
    expect(cast([{ pull }]).enemy).toMatchObject({ row: 4, col });
  });

  test("swap changes the caster's place with an enemy's", () => {
    expect(cast([{ swap: true }]).each("col")).toEqual([4, 0, 4]);
  });

  test.each([
    ["line", 5],
    ["run", 4],
    ["square", 4],
  ])("dash along a %s carries the caster to column %i", (shape, col) => {
    expect(cast([{ dash: true }], { shape }).world.units[0]).toMatchObject({ row: 4, col });
  });

  test("dash does not carry the caster into its own rock", () => {
    const { world } = cast([{ ground: "rock" }, { dash: true }], { enemy: [0, 0] });
    expect(placesOf(world)[0]).toEqual([4, 0]);
  });

  test("ground lasts for its ticks", () => {
    const { world } = cast([{ ground: "woods", ticks: 3 }]);
    expect(trace(world, 3, () => groundAt(world, at(4, 5)))).toEqual(["woods", "woods", "desert"]);
  });
});

test("a hero winds up one skill at a time, and each has its own cooldown", () => {
  const world = stage("arena", ground("D", 9, 9), ["P", 4, 4]);
  const both = [second(1, 0, 4), { type: "skill", unit: 1, row: 8, col: 4 }];
  const events = Array.from({ length: 30 }, () => play(world, 1, ...both)).flat();
  const { wildfire, meteor } = SKILLS;
  expect(only("skillLand", events)).toMatchObject([
    { skill: "wildfire", tick: 1 + wildfire.windupTicks },
    { skill: "meteor", tick: 2 + wildfire.windupTicks + meteor.windupTicks },
  ]);
  expect(viewOf(world).units[0].secondSkillAt).toBe(1 + wildfire.cooldownTicks);
});

describe("a Rampart", () => {
  const { ticks } = SKILLS.rampart.effects.find((effect) => effect.ground === "rock");

  test("raises three tiles of rock across the aim for a while, with Land on the Knight's side", () => {
    const world = stage("arena", ground("D", 9, 9), ["K", 4, 1]);
    land(world, second(1, 4, 3));
    expect(tilesOf(viewOf(world), at(0, 0)).map((line) => line[3])).toEqual([..."DDD###DDD"]);
    expect([2, 4].map((col) => groundAt(world, at(3, col)))).toEqual(["land", "desert"]);
    expect(trace(world, ticks, () => world.rocks.length).slice(-2)).toEqual([3, 0]);
  });

  test("stops shots, and cuts short a line that was already on its way", () => {
    const world = stage("arena", ground("D", 9, 9), ["K", 4, 1], ["R", 4, 4, STURDY]);
    world.units[1].weapon = world.rules.weapons.Bow;
    play(world, 2, second(1, 4, 2));
    const events = [...land(world, { type: "skill", unit: 2 }), ...play(world, 1, { type: "strike", unit: 2 })];
    expect(events.map(({ type }) => type)).toEqual(["skillLand", "skillLand"]);
  });

  test("throws an enemy off its tiles, and leaves open one that a friend stands on", () => {
    const heroes = [
      ["K", 4, 1, { team: 1 }],
      ["P", 4, 3, { team: 2 }],
      ["P", 5, 3, { team: 1 }],
    ];
    const world = stageSetup({ mode: "arena", teams: 2 }, ground("D", 9, 9), ...heroes);
    land(world, second(1, 4, 3));
    expect(placesOf(world)[1]).toEqual([4, 4]);
    expect(rocksOf(world)).toEqual([
      [3, 3],
      [4, 3],
    ]);
  });

  test("in a corridor throws an enemy along it", () => {
    const world = stage("arena", ground("#D#", 9, 1), ["K", 0, 1], ["P", 2, 1]);
    land(world, second(1, 2, 1));
    expect([placesOf(world)[1], ...rocksOf(world)]).toEqual([
      [3, 1],
      [2, 1],
    ]);
  });

  test("never shuts a hero in for longer than it lasts, however many Knights cast it in turn", () => {
    const knights = Array.from({ length: 8 }, () => ["K", 0, 4, { team: 1 }]);
    const ruleset = { skills: { rampart: { cooldownTicks: 20 } } };
    const world = stageSetup({ mode: "arena", teams: 2, ruleset }, ["DDDDDDDD"], ["P", 0, 0, { team: 2 }], ...knights);
    let shut = "";
    for (let tick = 0; tick < 6 * ticks; tick++) {
      play(world, 1, ...(tick % 3 === 0 ? [second(2 + ((tick / 3) % 8), 0, 1 + (tick % 2))] : []));
      shut += world.rocks.length > 0 ? "#" : " ";
    }
    expect(Math.max(...shut.split(" ").map((run) => run.length))).toBe(ticks);
    // Each gap leaves time to walk out.
    expect(shut).not.toMatch(new RegExp(`# {1,${4 * world.rules.settings.stepTicks}}#`));
  });

  test("that rises across a walk makes it go round", () => {
    const world = stage("arena", ground("D", 9, 14), ["K", 6, 7], ["P", 4, 0]);
    play(world, 1, { type: "goto", unit: 2, row: 4, col: 13 }, second(1, 4, 9));
    play(world, 80);
    expect(placesOf(world)[1]).toEqual([4, 13]);
  });

  test("gives way to a hero who comes back to where it has risen", () => {
    const world = stage("arena", ground("D", 9, 9), ["K", 4, 1], ["P", 4, 3]);
    land(world, { type: "leave", unit: 2 }, second(1, 4, 3));
    play(world, 1, { type: "join", hero: { id: 3, name: "Hero 2", class: "pyromancer" } });
    expect(placesOf(world)[1]).toEqual([4, 3]);
    expect(rocksOf(world)).toEqual([
      [3, 3],
      [5, 3],
    ]);
  });
});

describe("a Wildfire", () => {
  const { ticks, burns } = SKILLS.wildfire.effects.find((effect) => effect.burns);

  test("burns the enemies on its line once a round while it lasts, and not its caster", () => {
    const world = stage("arena", ground("D", 3, 9), ["P", 1, 0], ["K", 1, 3, STURDY]);
    const events = land(world, second(1, 1, 3));
    expect(groundAt(world, at(1, 0))).toBe("volcanic");
    const burnt = only("burn", [...events, ...play(world, 2 * ticks)]);
    expect(new Set(burnt.map(({ target }) => target))).toEqual(new Set([2]));
    expect(new Set(damageOf(burnt))).toEqual(new Set([burns.base ?? burns]));
    expect(Math.abs(burnt.length - ticks / world.rules.settings.roundTicks)).toBeLessThan(1);
  });

  test("clears a thicket, which then grows back", () => {
    const world = stage("arena", ground("W", 3, 9), ["P", 1, 0]);
    world.thickets = [{ id: 1024 + 3, ...at(1, 3) }];
    land(world, second(1, 1, 3));
    expect(trace(world, ticks, () => isThicket(world, at(1, 3))).slice(-2)).toEqual([false, true]);
  });
});

test("an Overgrow hides the Rogue while it lasts, and is cast on its own tile unless it is aimed", () => {
  const { ticks } = SKILLS.overgrow.effects.find((effect) => effect.ground === "thicket");
  const world = stage("arena", ground("D", 9, 9), ["R", 4, 4], ["K", 0, 0]);
  land(world, second(1));
  expect(groundAt(world, at(4, 4))).toBe("woods");
  expect(trace(world, ticks, () => viewOf(world, 2).units[0].hidden).slice(-2)).toEqual([true, false]);
  expect(world.thickets).toEqual([]);
});

test("a Quicksand leaves Desert that slows enemies, and not its caster", () => {
  const stepsThrough = (walker) => {
    const world = stage("arena", ground("L", 3, 30), ["W", 0, 2], ["K", 2, 2]);
    land(world, second(1, 1, 4));
    expect(groundAt(world, at(0, 3))).toBe("desert");
    return stepsOf(world, world.units[walker]);
  };
  expect([0, 1].map(stepsThrough)).toEqual([12, 9]);
});
