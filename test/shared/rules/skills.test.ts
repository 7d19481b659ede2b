import { describe, expect, test } from "vitest";
import { SKILLS } from "../../../shared/content/class-skills.ts";
import { botCommands, createWorld, groundAt, step, viewOf } from "../../../shared/index.ts";
import { damageOf, ground, move, only, play, STURDY, stage, stageSetup, tap, ticksOf } from "../stage.ts";

const arena = (tiles, ...heroes) => stage("arena", tiles, ...heroes);
const skill = (unit, row, col) => ({ type: "skill", unit, row, col });
const placesOf = (world) => world.units.map(({ row, col }) => [row, col]);
const victims = (events) => only("skillHit", events).map((event) => event.target);

/** Hero 1 casts at a tile, and the world stops in the tick in which that lands. */
function land(world, row, col) {
  const events = play(world, 1, skill(1, row, col));
  while (world.casts.length > 0) events.push(...play(world, 1));
  return events;
}

function marked(world, row, col) {
  play(world, 1, skill(1, row, col));
  return viewOf(world).casts[0]?.tiles;
}

describe.each([
  ["charge", "K", "L", "D"],
  ["meteor", "P", "V", "D"],
  ["hook", "R", "W", "D"],
  ["swap", "W", "D", "L"],
])("%s", (name, letter, home, away) => {
  const { windupTicks, cooldownTicks, damage } = SKILLS[name];
  const duel = (terrain = away) => arena(ground(terrain, 9, 12), [letter, 4, 1], ["K", 4, 4, STURDY]);

  test("is marked for everyone at once, and lands after its wind-up", () => {
    const world = duel();
    expect(marked(world, 4, 4)).toContainEqual([4, 4]);
    expect(only("skillHit", play(world, 20))).toEqual([
      { type: "skillHit", attacker: 1, target: 2, skill: name, damage: damage.base, tick: 1 + windupTicks },
    ]);
    expect(viewOf(world).casts).toEqual([]);
  });

  test("takes the caster's terrain factor", () => {
    const world = duel(home);
    const { homeFactor } = world.rules.classes[world.units[0].class];
    expect(only("skillHit", land(world, 4, 4))[0].damage).toBe(Math.round(damage.base * homeFactor));
  });

  test("misses one who steps away, and hits one who steps in", () => {
    const world = arena(ground(away, 9, 12), [letter, 4, 1], ["K", 4, 4], ["K", 6, 4]);
    play(world, 1, skill(1, 4, 4));
    expect(victims(play(world, 20, move(2, "N"), { type: "goto", unit: 3, row: 4, col: 4 }))).toEqual([3]);
  });

  test("is ready again after its cooldown, however often it is ordered", () => {
    const world = duel();
    const events = Array.from({ length: 2 * cooldownTicks }, () =>
      play(world, 1, skill(1, 0, 0), skill(1, 0, 0)),
    ).flat();
    expect(ticksOf(only("skillLand", events))).toEqual([1 + windupTicks, 1 + windupTicks + cooldownTicks]);
    expect(viewOf(world).units[0].skillAt).toBe(1 + 2 * cooldownTicks);
  });

  test("without a tile goes at the nearest enemy in range, and is kept if there is none", () => {
    const world = arena(ground(away, 9, 12), [letter, 4, 4], ["K", 4, 8], ["K", 1, 4]);
    expect(victims(land(world))).toEqual([3]);
    const alone = arena(ground(away, 9, 12), [letter, 4, 1], ["K", 4, 11]);
    expect(land(alone)).toEqual([]);
    expect(alone.units[0].skillAt).toBe(0);
  });

  test("aimed past its reach goes only as far as it can", () => {
    const world = arena(ground(away, 9, 12), [letter, 4, 0], ["K", 4, 11], ["K", 4, SKILLS[name].reach.away]);
    expect(victims(land(world, 4, 11))).toEqual([3]);
  });

  test("spares friends and the shielded", () => {
    const heroes = [
      [letter, 4, 1, { team: 1 }],
      ["K", 4, 4, { team: 1 }],
      ["K", 4, 4, { team: 2, shieldedUntil: 99 }],
    ];
    const world = stageSetup({ mode: "arena", teams: 2 }, ground(away, 9, 12), ...heroes);
    expect(victims(land(world, 4, 4))).toEqual([]);
    expect(placesOf(world).slice(1)).toEqual([
      [4, 4],
      [4, 4],
    ]);
  });

  test("comes to nothing if its caster falls or leaves first", () => {
    for (const remove of [
      (world) => Object.assign(world.units[0], { hp: 0, respawnAt: 99 }),
      (world) => play(world, 1, { type: "leave", unit: 1 }),
    ]) {
      const world = duel();
      play(world, 1, skill(1, 4, 4));
      remove(world);
      expect(play(world, 20)).toEqual([]);
      expect(world.casts).toEqual([]);
    }
  });

  test("earns a kill", () => {
    const world = arena(ground(away, 9, 12), [letter, 4, 1], ["K", 4, 4, { hp: 1, healAt: 99 }]);
    expect(only("death", land(world, 4, 4))).toMatchObject([{ unit: 2, killer: 1 }]);
    expect(world.units[0].points).toBeCloseTo(world.rules.settings.killPoints);
  });
});

describe("a Charge", () => {
  test.each([
    ["D", SKILLS.charge.reach.away],
    ["L", SKILLS.charge.reach.atHome],
  ])("from %s runs up to %i tiles", (terrain, tiles) => {
    const world = arena(ground(terrain, 1, 12), ["K"]);
    land(world, 0, 11);
    expect(placesOf(world)).toEqual([[0, tiles]]);
  });

  test("stops at the tile aimed at, and throws each enemy on the way a tile back", () => {
    const world = arena(ground("D", 1, 9), ["K"], ["P", 0, 1], ["R", 0, 3]);
    expect(only("displace", land(world, 0, 3)).map((event) => event.unit)).toEqual([2, 3, 1]);
    expect(placesOf(world)).toEqual([
      [0, 3],
      [0, 2],
      [0, 4],
    ]);
  });

  test("hurts the first enemy most", () => {
    const { damage, splash } = SKILLS.charge;
    const world = arena(ground("D", 1, 9), ["K"], ["P", 0, 1], ["R", 0, 3]);
    expect(damageOf(only("skillHit", land(world, 0, 3)))).toEqual([damage.base, Math.round(damage.base * splash)]);
  });

  test.each(["DDD#D", "DDD"])("holds one thrown against rock or the edge: %s", (row) => {
    const world = arena([row, row], ["K"], ["P", 0, 2]);
    land(world, 0, 4);
    expect(placesOf(world)).toEqual([
      [0, 2],
      [0, 2],
    ]);
    expect(world.units[1].heldUntil).toBe(world.tick + 1 + SKILLS.charge.holdTicks);
  });

  test.each([true, false])("keeps the Knight still while it winds up, if its standsStill is %s", (standsStill) => {
    const world = stageSetup({ mode: "arena", ruleset: { skills: { charge: { standsStill } } } }, ground("D", 5, 9), [
      "K",
    ]);
    play(world, SKILLS.charge.windupTicks, skill(1, 0, 4), move(1, "S"));
    expect(world.units[0].row === 0).toBe(standsStill);
  });

  test("on the spot throws an enemy off the Knight's tile", () => {
    const world = arena(ground("D", 3, 3), ["K", 1, 1, STURDY], ["P", 1, 1, STURDY]);
    land(world);
    expect(placesOf(world)[0]).toEqual([1, 1]);
    expect(placesOf(world)[1]).not.toEqual([1, 1]);
  });

  test("ends a walk, which would otherwise go on from the wrong tile", () => {
    const world = arena(ground("D", 9, 9), ["K"]);
    play(world, 30, { type: "goto", unit: 1, row: 4, col: 0 }, skill(1, 0, 4));
    expect(placesOf(world)).toEqual([[0, 4]]);
  });
});

describe("a Meteor", () => {
  test.each([
    ["D", 5],
    ["V", 13],
  ])("from %s marks %i tiles", (terrain, count) => {
    expect(marked(arena(ground(terrain, 9, 9), ["P"]), 2, 2)).toHaveLength(count);
  });

  test("deals half its damage on the rim of a diamond", () => {
    const world = arena(ground("V", 9, 9), ["P"], ["K", 2, 3], ["K", 2, 4]);
    const [inner, rim] = damageOf(only("skillHit", land(world, 2, 2)));
    expect(rim / inner).toBeCloseTo(0.5);
  });

  test("falls beyond rock, but marks none", () => {
    expect(marked(arena(["D#DD"], ["P"]), 0, 2)).toEqual([
      [0, 2],
      [0, 3],
    ]);
  });

  test("leaves its tiles Volcanic for a while, without changing the map", () => {
    const world = arena(ground("D", 9, 9), ["P"]);
    const { tiles } = world.rooms[0];
    const terrain = () => groundAt(viewOf(world), { room: 0, row: 2, col: 3 });
    land(world, 2, 2);
    play(world, SKILLS.meteor.leaves.ticks - 1);
    expect([terrain(), world.patches.length, viewOf(world).rooms[0].tiles]).toEqual(["volcanic", 5, tiles]);
    play(world, 1);
    expect([terrain(), world.patches.length]).toEqual(["desert", 0]);
  });

  test("makes home ground for the Pyromancer, and takes it from others", () => {
    const world = arena(ground("L", 3, 3), ["P", 1, 1, STURDY], ["K", 1, 1, STURDY]);
    land(world, 1, 1);
    const factors = only("hit", play(world, 8)).map(({ attacker, terrainFactor }) => [attacker, terrainFactor]);
    expect(factors).toEqual([
      [1, 1.25],
      [1, 1.25],
      [2, 1],
      [2, 1],
    ]);
  });
});

describe("a Hook", () => {
  test("pulls only the first enemy in its line onto the Rogue's tile", () => {
    const world = arena(ground("D", 1, 9), ["R"], ["P", 0, 4], ["K", 0, 3]);
    expect(victims(land(world, 0, 1))).toEqual([3]);
    expect(placesOf(world)).toEqual([
      [0, 0],
      [0, 4],
      [0, 0],
    ]);
  });

  test("hurts all who share that enemy's tile, and pulls the weakest", () => {
    const heroes = [
      ["R", 0, 0, { team: 1 }],
      ["P", 0, 3, { team: 2 }],
      ["K", 0, 3, { team: 2, hp: 5000, healAt: 99 }],
    ];
    const world = stageSetup({ mode: "arena", teams: 2 }, ground("D", 1, 9), ...heroes);
    expect(victims(land(world, 0, 3))).toEqual([3, 2]);
    expect(placesOf(world)).toEqual([
      [0, 0],
      [0, 3],
      [0, 0],
    ]);
  });

  test("pulls to where the Rogue has got to", () => {
    const world = arena(ground("D", 3, 9), ["R"], ["P", 0, 4]);
    play(world, 1 + SKILLS.hook.windupTicks, skill(1, 0, 4), ...tap(1, "S"));
    expect(placesOf(world)).toEqual([
      [1, 0],
      [1, 0],
    ]);
  });

  test.each([
    ["DDDDDDDD", 4],
    ["WDDDDDDD", 6],
    ["DD#DDDDD", 1],
  ])("along %s reaches %i", (row, col) => {
    expect(marked(arena([row], ["R"]), 0, 7).at(-1)).toEqual([0, col]);
  });

  test("slants like a staircase, through the tile aimed at", () => {
    expect(marked(arena(ground("D", 9, 9), ["R"]), 1, 2)).toEqual([
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 2],
      [1, 3],
    ]);
  });
});

describe("a Swap", () => {
  test("hits all on its cross, and changes places with the one nearest the centre", () => {
    const world = arena(ground("L", 9, 9), ["W"], ["P", 1, 2], ["K", 2, 2]);
    expect(victims(land(world, 2, 2)).sort()).toEqual([2, 3]);
    expect(placesOf(world)).toEqual([
      [2, 2],
      [1, 2],
      [0, 0],
    ]);
  });

  test.each([
    ["L", SKILLS.swap.reach.away],
    ["D", SKILLS.swap.reach.atHome],
  ])("from %s reaches %i", (terrain, col) => {
    expect(marked(arena(ground(terrain, 1, 12), ["W"]), 0, 11)[0]).toEqual([0, col]);
  });
});

test("two skills that land together both hit, although each moves the other's caster", () => {
  const world = arena(ground("L", 3, 9), ["R", 1, 0], ["W", 1, 4]);
  play(world, SKILLS.swap.windupTicks - SKILLS.hook.windupTicks, skill(2));
  expect(victims(play(world, 10, ...(world.casts.length ? [] : [skill(2)]), skill(1)))).toEqual([2, 1]);
});

test("rock stops a shot", () => {
  const shots = (row) => {
    const world = arena([row], ["K"], ["P", 0, 3]);
    world.units[0].weapon = world.rules.weapons.Bow;
    return only("strike", play(world, 1, { type: "strike", unit: 1 })).length;
  };
  expect(["LLLL", "L#LL"].map(shots)).toEqual([1, 0]);
});

test("classic has no skills, even if house rules give a class one", () => {
  const world = stageSetup(
    { mode: "classic", ruleset: "classes: { knight: { skill: hook } }" },
    ["LLL"],
    ["K"],
    ["P", 0, 2],
  );
  expect(play(world, 20, skill(1))).toEqual([]);
});

test("house rules can change a skill, and give it to a new class", () => {
  const ruleset =
    "skills: { hook: { damage: { base: 5 }, reach: { away: 9 } } }\nclasses: { hag: { looksLike: wizard, skill: hook } }";
  const heroes = [
    { id: 1, name: "Hag", class: "hag" },
    { id: 2, name: "Ana", class: "knight" },
  ];
  const world = createWorld({ mode: "arena", seed: 1, ruleset, heroes, map: ground("L", 3, 12) });
  for (const hero of world.units) Object.assign(hero, { row: 0, col: 9 * (hero.id - 1), shieldedUntil: 0 });
  expect(only("skillHit", land(world))).toMatchObject([{ skill: "hook", damage: 5 }]);
});

test("in a dungeon a skill hits monsters, and never leaves anybody in a wall or a door", () => {
  const heroes = ["knight", "pyromancer", "rogue", "wizard"].map((name, index) => ({
    id: index + 1,
    name,
    class: name,
    bot: true,
  }));
  const world = createWorld({ mode: "dungeon", seed: 3, rooms: 12, heroes });
  const skills = new Set();
  while (!world.over && world.tick < 2000) {
    const events = step(world, botCommands(viewOf(world)));
    for (const hit of only("skillHit", events)) skills.add(hit.target >= 1000 && hit.skill);
    for (const { unit } of only("displace", events)) {
      const moved = world.units.find(({ id }) => id === unit);
      expect(groundAt(world, moved)).not.toBeNull();
    }
  }
  expect([...skills].sort()).toEqual(["charge", "hook", "meteor", "rampart", "swap"]);
});
