import { describe, expect, test } from "vitest";
import { HERO_CLASSES } from "../../../shared/content/heroes.ts";
import { createWorld } from "../../../shared/match/create.ts";
import { viewOf } from "../../../shared/match/view.ts";
import { standingsOf } from "../../../shared/modes/standings.ts";
import { maxHpAt } from "../../../shared/rules/progression.ts";
import { damageOf, move, only, play, STURDY, stage, tap, ticksOf, trace } from "../stage.ts";

const classic = (tiles, ...heroes) => stage("classic", tiles, ...heroes);

/** The hits of the first hero in one battle on one tile. */
function hitsOf(terrain, attacker, victim, attackerFields = {}, victimFields = {}) {
  const world = classic([terrain], [attacker, 0, 0, attackerFields], [victim, 0, 0, victimFields]);
  return only("hit", play(world, 1), { attacker: 1 });
}

describe("abilities", () => {
  test("max HP grows with the level, by class", () => {
    const { rules } = classic(["L"]);
    const atLevel = (level) => HERO_CLASSES.map((name) => maxHpAt(rules, name, level));
    expect(atLevel(0)).toEqual([900, 500, 600, 400]);
    expect(atLevel(3)).toEqual([1140, 650, 720, 490]);
  });

  test.each([
    ["K", "K", "D", 200, 120],
    ["K", "P", "D", 220, 90],
    ["K", "R", "D", 230, 80],
    ["K", "W", "D", 160, 105],
    ["P", "K", "L", 420, 180],
    ["P", "P", "L", 315, 135],
    ["P", "R", "L", 280, 120],
    ["R", "K", "L", 180, 32],
    ["R", "P", "L", 250, 48],
    ["R", "R", "L", 240, 36],
    ["R", "W", "L", 250, 50],
    ["W", "K", "W", 65, 147],
    ["W", "P", "L", 27, 227],
    ["W", "R", "L", 29, 101],
  ])("away from home, %s hits %s on %s for %i and %i", (attacker, victim, terrain, first, second) => {
    expect(damageOf(hitsOf(terrain, attacker, victim))).toEqual([first, second]);
  });

  test.each([
    ["K", "L", 230, 138],
    ["P", "V", 526, 226],
    ["R", "W", 311, 37],
    ["W", "D", 71, 162],
  ])("%s is at home on %s, and hits a Knight for %i and %i", (attacker, terrain, first, second) => {
    expect(damageOf(hitsOf(terrain, attacker, "K"))).toEqual([first, second]);
  });

  test.each([
    ["K", 260, 216],
    ["P", 540, 228],
    ["R", 216, 48],
    ["W", 97, 164],
  ])("at level 2, %s hits a Knight for %i and %i", (attacker, first, second) => {
    const terrain = attacker === "P" ? "W" : "V";
    expect(damageOf(hitsOf(terrain, attacker, "K", { level: 2 }))).toEqual([first, second]);
  });

  test("damage is worked in 32-bit floats, so 350 × 1.05 is 367", () => {
    expect(hitsOf("L", "P", "W")[0].damage).toBe(367);
  });

  test("damage is rounded after the terrain and again after the victim, so 350 × 1.25 × 1.2 is 526", () => {
    expect(hitsOf("V", "P", "K")[0]).toMatchObject({ base: 350, terrainFactor: 1.25, victimFactor: 1.2, damage: 526 });
  });

  test.each([
    [0, 20],
    [5, 25],
    [20, 40],
    [30, 40],
  ])("at level %i Execute kills below %i percent of max HP, and not at it", (level, percent) => {
    const execute = (hp) => hitsOf("L", "K", "W", { level }, { ...STURDY, hp })[0];
    expect(execute(percent * 1000 - 1)).toMatchObject({ special: "outright", damage: percent * 1000 - 1 });
    expect(execute(percent * 1000).special).toBeNull();
  });

  test("Backstab is critical on every third battle from the first, in Woods", () => {
    const world = classic(["W"], ["R", 0, 0, STURDY], ["K", 0, 0, STURDY]);
    expect(damageOf(only("hit", play(world, 7), { ability: "backstab" }))).toEqual([311, 207, 207, 311, 207, 207, 311]);
  });

  test("the critical cycle advances on every terrain, but pays only in Woods", () => {
    const world = classic(["LW"], ["R", 0, 0, STURDY], ["W", 0, 0, STURDY]);
    const onLand = play(world, 1);
    Object.assign(world.units[0], { col: 1 });
    Object.assign(world.units[1], { col: 1 });
    const backstabs = only("hit", [...onLand, ...play(world, 3)], { ability: "backstab" });
    expect(backstabs.map((hit) => hit.special)).toEqual([null, null, null, "critical"]);
  });

  test("Drain reads the victim's HP, up to 30% of its maximum", () => {
    const drain = (hp) => hitsOf("V", "W", "K", {}, { hp })[0].damage;
    expect([900, 270, 100].map(drain)).toEqual([65, 65, 24]);
  });

  test("Deflect answers the terrain factor and a critical hit, but no victim factor", () => {
    // 35% of (345 + 46), × 1.2 against a Rogue.
    expect(hitsOf("W", "W", "R")[1].damage).toBe(164);
    expect(hitsOf("W", "W", "R", {}, { battles: 1 })[1].damage).toBe(116);
  });

  test("Deflect answers Execute's ordinary damage even when it kills", () => {
    expect(hitsOf("V", "W", "K", { hp: 10 })[1].damage).toBe(147);
  });

  test("Deflect stops growing at 70%", () => {
    expect([17, 18, 40].map((level) => hitsOf("V", "W", "K", { level })[1].damage)).toEqual([290, 294, 294]);
  });

  test("a Wizard has no Deflect against a Wizard", () => {
    expect(hitsOf("L", "W", "W")).toMatchObject([{ ability: "drain", damage: 25 }]);
  });
});

describe("lasting effects", () => {
  /** The first hero hits the second once and walks off. */
  function hitAndRun(terrain, attacker) {
    const world = classic([terrain.repeat(3)], [attacker, 0, 1, STURDY], ["W", 0, 1, STURDY]);
    play(world, 1);
    return world;
  }

  test("Ignite burns in the next 2 rounds, for the damage fixed at its cast", () => {
    const world = classic(["VL"], ["P", 0, 0, STURDY], ["K", 0, 0, STURDY]);
    play(world, 1);
    Object.assign(world.units[0], { level: 5 });
    Object.assign(world.units[1], { col: 1 });
    expect(only("pulse", play(world, 5))).toMatchObject([
      { tick: 2, damage: 76 },
      { tick: 3, damage: 76 },
    ]);
  });

  test.each([
    ["Ignite", "L", "P", 0],
    ["Slam", "L", "K", 1],
    ["Paralysis", "L", "R", 3],
    ["Paralysis", "W", "R", 6],
  ])("%s on %s from %s holds its victim for %i rounds", (_name, terrain, attacker, rounds) => {
    const world = hitAndRun(terrain, attacker);
    const cols = trace(world, 8, () => world.units[1].col, move(1, "W"), move(2, "E"));
    expect(cols.indexOf(2)).toBe(rounds);
  });

  test("Paralysis hurts in each round that it holds", () => {
    expect(ticksOf(only("pulse", play(hitAndRun("L", "R"), 9, move(1, "W"))))).toEqual([2, 3, 4]);
    expect(ticksOf(only("pulse", play(hitAndRun("W", "R"), 9, move(1, "W"))))).toEqual([2, 3, 4, 5, 6, 7]);
  });

  test("a held hero still fights", () => {
    expect(only("hit", play(hitAndRun("L", "R"), 1, move(2, "E")), { attacker: 2 })).toHaveLength(2);
  });

  test("a new effect replaces the old one whole: Ignite ends a Paralysis and its hold", () => {
    const world = classic(["WWW", "WWW"], ["R", 0, 1, STURDY], ["W", 0, 1, STURDY], ["P", 1, 1, STURDY]);
    play(world, 1);
    play(world, 1, ...tap(1, "W"), ...tap(3, "N"));
    const events = play(world, 6, ...tap(2, "E"));
    expect(world.units[1].col).toBe(2);
    expect(only("pulse", events, { target: 2 }).map((pulse) => pulse.ability)).toEqual(["ignite", "ignite"]);
  });

  test("Slam puts out an Ignite", () => {
    const world = classic(["LLL", "LLL"], ["P", 0, 1, STURDY], ["W", 0, 1, STURDY], ["K", 1, 1, STURDY]);
    play(world, 1);
    const events = [...play(world, 1, ...tap(1, "W"), ...tap(3, "N")), ...play(world, 4, ...tap(3, "S"))];
    expect(ticksOf(only("pulse", events, { target: 2 }))).toEqual([2]);
  });

  test("a hero killed by Ignite does not fight, and gives nobody XP", () => {
    const world = classic(["L"], ["P", 0, 0, STURDY], ["K", 0, 0, { hp: 610 }]);
    play(world, 1);
    expect(play(world, 1).map((event) => event.type)).toEqual(["pulse", "death"]);
    expect(world.units).toMatchObject([{ xp: 0 }, { hp: 0 }]);
  });
});

describe("XP and levels", () => {
  test.each([
    [0, 0, 200],
    [2, 0, 120],
    [0, 2, 280],
    [6, 0, 0],
  ])("a hero of level %i who kills one of level %i gains %i XP", (level, victimLevel, gain) => {
    const world = classic(["L"], ["K", 0, 0, { level }], ["W", 0, 0, { level: victimLevel, hp: 1 }]);
    const before = world.units[0].xp;
    play(world, 1);
    expect(world.units[0].xp - before).toBe(gain);
  });

  test("when both die both gain XP, by their levels before the battle, and neither rises from the dead", () => {
    const world = classic(["L"], ["K", 0, 0, { hp: 1, xp: 100 }], ["P", 0, 0, { hp: 1, level: 1 }]);
    play(world, 2);
    expect(world.units).toMatchObject([
      { hp: 0, xp: 340, level: 0 },
      { hp: 0, xp: 410, level: 1 },
    ]);
  });

  test.each([
    [49, 0, 688],
    [50, 1, 980],
    [99, 1, 980],
    [200, 4, 1220],
  ])("a kill on top of %i XP leaves a Knight at level %i with %i HP", (xp, level, hp) => {
    const world = classic(["V"], ["K", 0, 0, { xp }], ["W", 0, 0, { hp: 1 }]);
    play(world, 1);
    // Deflect and Drain cost it 147 and 65, unless a level restores them.
    expect(world.units[0]).toMatchObject({ xp: xp + 200, level, hp });
  });
});

describe("moves and crowds", () => {
  test.each(["N", "S", "E", "W"])("a move %s off the map leaves the hero where it is", (dir) => {
    const world = classic(["L"], ["K"]);
    play(world, 1, move(1, dir));
    expect(world.units[0]).toMatchObject({ row: 0, col: 0 });
  });

  test("moves are simultaneous, so heroes who swap tiles do not meet", () => {
    const world = classic(["LL"], ["K", 0, 0], ["P", 0, 1]);
    expect(play(world, 1, move(1, "E"), move(2, "W"))).toEqual([]);
    expect(world.units).toMatchObject([{ col: 1 }, { col: 0 }]);
  });

  test("the dead neither move, fight nor return", () => {
    const world = classic(["LL"], ["K", 0, 0, { hp: 0 }], ["P", 0, 0]);
    expect(play(world, 100, move(1, "E"))).toEqual([]);
    expect(world.units[0]).toMatchObject({ col: 0, hp: 0 });
  });

  test("in a crowd each fights the enemy with the least HP, then the lowest id, as they stood before", () => {
    const world = classic(["D"], ["K"], ["P", 0, 0, { hp: 300 }], ["R", 0, 0, { hp: 300 }], ["K", 0, 0, { hp: 400 }]);
    const targets = new Map(only("hit", play(world, 1)).map((hit) => [hit.attacker, hit.target]));
    expect(Object.fromEntries(targets)).toEqual({ 1: 2, 2: 3, 3: 2, 4: 2 });
  });

  test("in a crowd Deflect reads its own target, whoever that target fights", () => {
    const world = classic(["V"], ["W", 0, 0, STURDY], ["K", 0, 0, { hp: 500 }], ["P", 0, 0, { hp: 501, maxHp: 501 }]);
    expect(only("hit", play(world, 1), { ability: "deflect" })).toMatchObject([{ target: 2, damage: 147 }]);
  });

  test("those who hit a victim as it dies share its XP by damage", () => {
    const world = classic(["D"], ["K", 0, 0, STURDY], ["P", 0, 0, STURDY], ["K", 0, 0, { hp: 800 }]);
    const events = play(world, 1);
    // 320 and 600 of 920.
    expect(world.units.map((hero) => hero.xp)).toEqual([70, 130, 0]);
    expect(only("death", events)).toMatchObject([{ unit: 3, killer: 2 }]);
  });
});

describe("a live match", () => {
  const heroes = HERO_CLASSES.map((name, index) => ({ id: index + 1, name, class: name }));

  test("classic heroes carry no weapon", () => {
    expect(play(classic(["LL"], ["K", 0, 0], ["P", 0, 1]), 1, { type: "strike", unit: 1 })).toEqual([]);
  });

  test("the last hero standing wins, whatever its XP", () => {
    const world = createWorld({ mode: "classic", seed: 1, heroes });
    for (const hero of world.units.slice(0, 2)) Object.assign(hero, { hp: 0, xp: 200 });
    play(world, 1);
    expect(world.over).toBe(false);
    world.units[2].hp = 0;
    play(world, 1);
    expect(world.over).toBe(true);
    expect(standingsOf(viewOf(world))[0].id).toBe(4);
  });

  test("at the round limit the most XP wins", () => {
    const world = createWorld({ mode: "classic", seed: 1, heroes, durationTicks: 5 });
    world.units[2].xp = 200;
    play(world, 9);
    expect(world).toMatchObject({ over: true, tick: 5 });
    expect(standingsOf(viewOf(world))[0].id).toBe(3);
  });
});
