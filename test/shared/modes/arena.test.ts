import { describe, expect, test } from "vitest";
import { HERO_CLASSES } from "../../../shared/content/heroes.ts";
import { DAGGER, WEAPONS } from "../../../shared/content/weapons.ts";
import { RULES_V1 } from "../../../shared/formats/stored/rules-v1.ts";
import { ARENA_RULES } from "../../../shared/modes/arena/rules.ts";
import { distance } from "../../../shared/rules/grid.ts";
import { placeItem } from "../../../shared/rules/items.ts";
import { maxHpAt } from "../../../shared/rules/progression.ts";
import { evenDuel, HOME_DUELS } from "../../tools/balance/duels.ts";
import { damageOf, ground, move, only, play, STURDY, stageSetup, tap, ticksOf, trace } from "../stage.ts";

// The mechanics are tested on the first release's numbers, which never change, so that tuning the arena moves none of
// these figures. test/tools/balance measures today's.
const FIXED = RULES_V1.arena;
const arena = (tiles, ...heroes) => stageSetup({ mode: "arena", ruleset: FIXED }, tiles, ...heroes);
const strike = (unit, target) => ({ type: "strike", unit, target });
/** Enough HP for a few battles, and too little for the minimum damage to apply. */
const TOUGH = { maxHp: 4000 };

describe("pace", () => {
  const walk = (ticks, ...commands) => {
    const world = arena(ground("L", 1, 9), ["K"]);
    return trace(world, ticks, () => world.units[0].col, ...commands);
  };

  test("a held direction steps at once, then every 3 ticks", () => {
    expect(walk(7, move(1, "E"))).toEqual([1, 1, 1, 2, 2, 2, 3]);
  });

  test("a tap takes one step", () => {
    expect(walk(7, ...tap(1, "E"))).toEqual([1, 1, 1, 1, 1, 1, 1]);
  });

  test("a tap between steps is taken when the next step is due", () => {
    const world = arena(ground("L", 1, 9), ["K"]);
    play(world, 1, ...tap(1, "E"));
    expect(trace(world, 6, () => world.units[0].col, ...tap(1, "E"))).toEqual([1, 1, 2, 2, 2, 2]);
  });

  test("no number of commands makes a hero faster", () => {
    const world = arena(ground("L", 1, 9), ["K"]);
    const far = { type: "goto", unit: 1, row: 0, col: 8 };
    for (let tick = 0; tick < 9; tick++) play(world, 1, ...tap(1, "E"), far, move(1, "E"));
    expect(world.units[0].col).toBe(3);
  });

  test("a walk stops at its goal", () => {
    expect(walk(9, { type: "goto", unit: 1, row: 0, col: 2 }).at(-1)).toBe(2);
  });

  test("heroes battle on contact, and then once in 8 ticks", () => {
    const world = arena(["DD"], ["K", 0, 0, STURDY], ["P", 0, 1, STURDY]);
    expect(ticksOf(only("hit", play(world, 20, move(1, "E")), { ability: "slam" }))).toEqual([1, 9, 17]);
  });

  test("stepping out and back in brings no battle sooner", () => {
    const world = arena(["DD"], ["P", 0, 0, STURDY], ["W", 0, 0, STURDY]);
    const events = [play(world, 1), play(world, 3, ...tap(1, "E")), play(world, 6, ...tap(1, "W"))].flat();
    expect(ticksOf(only("hit", events, { ability: "fireblast" }))).toEqual([1, 9]);
  });

  test("lasting damage falls every 8 ticks from its cast, before battles", () => {
    const fleeing = arena(["LL"], ["P", 0, 0, STURDY], ["W", 0, 0, STURDY]);
    play(fleeing, 1);
    expect(ticksOf(only("pulse", play(fleeing, 30, move(2, "E"))))).toEqual([9, 17]);
    const staying = arena(["L"], ["P", 0, 0, STURDY], ["W", 0, 0, STURDY]);
    expect(play(staying, 9).find((event) => event.tick === 9).type).toBe("pulse");
  });
});

describe("contact", () => {
  test.each([0, 1])("enemies who swap tiles land on one of the two (after %i ticks)", (wait) => {
    const world = arena(["DDDD"], ["K", 0, 1], ["P", 0, 2]);
    play(world, wait);
    expect(only("hit", play(world, 1, move(1, "E"), move(2, "W")))).toHaveLength(4);
    expect(world.units.map((hero) => hero.col)).toEqual([2 - wait, 2 - wait]);
  });

  test("contact cancels a held direction, and a new press walks on", () => {
    const world = arena(["LLLL"], ["P", 0, 0, STURDY], ["W", 0, 1, STURDY]);
    play(world, 12, move(1, "E"));
    expect(world.units[0].col).toBe(1);
    play(world, 1, move(1, "E"));
    expect(world.units[0].col).toBe(2);
  });
});

describe("damage", () => {
  test.each(HOME_DUELS)("a $host at home beats a $guest with a fifth of its HP left", ({ host, guest, terrain }) => {
    const [hostLeft, guestLeft] = evenDuel(host, guest, terrain);
    expect(guestLeft).toBe(0);
    expect(hostLeft).toBeGreaterThan(0.2);
    expect(evenDuel(guest, host, terrain)).toEqual([0, hostLeft]);
  });

  test("a skill takes about a tenth of a hero's HP: from a fifteenth to a sixth", () => {
    for (const name of HERO_CLASSES) {
      const { damage } = ARENA_RULES.skills[ARENA_RULES.classes[name].skill];
      expect(damage.base / maxHpAt(ARENA_RULES, name, 0)).toBeGreaterThan(1 / 15);
      expect(damage.base / maxHpAt(ARENA_RULES, name, 0)).toBeLessThan(1 / 6);
    }
  });

  test("the home bonus comes last, on lasting damage too", () => {
    const events = play(arena(["V"], ["P", 0, 0, TOUGH], ["K", 0, 0, TOUGH]), 9);
    const blows = [...only("hit", events, { attacker: 1, tick: 1 }), ...only("pulse", events)];
    expect(damageOf(blows)).toEqual(
      [526, 226, 76].map((damage) => Math.round(damage * FIXED.classes.pyromancer.homeBonus)),
    );
    expect(damageOf(only("hit", events, { attacker: 2, tick: 1 }))).toEqual([220, 90]);
  });

  test("the home bonus is no part of what Deflect answers", () => {
    const world = arena(["L"], ["W", 0, 0, TOUGH], ["K", 0, 0, TOUGH]);
    // 35% of (230 + 115), × 1.4 against a Knight.
    expect(damageOf(only("hit", play(world, 1), { ability: "deflect" }))).toEqual([169]);
  });

  test("every home bonus survives the wire, which carries two decimals", () => {
    for (const { homeBonus: bonus } of Object.values(ARENA_RULES.classes)) expect(Number(bonus.toFixed(2))).toBe(bonus);
  });

  test("a battle deals at least 5% of the victim's max HP, so Wizard duels end", () => {
    const world = arena(["L"], ["W", 0, 0, { ...TOUGH, hp: 300 }], ["W"]);
    expect(only("hit", play(world, 1), { target: 1 })).toMatchObject([{ damage: 200, special: "minimum" }]);
    expect(evenDuel("wizard", "wizard", "land")).toEqual([0, 0]);
  });
});

describe("holds", () => {
  /** The ticks in which the victim could not have moved. */
  function heldTicks(world, ticks) {
    return trace(world, ticks, () => world.tick + 1 < world.units[1].heldUntil).flatMap((held, index) =>
      held ? [index + 2] : [],
    );
  }
  const span = (from, length) => Array.from({ length }, (_, index) => from + index);

  test.each([
    ["Slam", "L", 5, "K"],
    ["Paralysis", "L", 15, "R"],
    ["Paralysis", "W", 30, "R"],
  ])("%s on %s holds for %i ticks, which new casts do not extend", (_name, terrain, ticks, attacker) => {
    const world = arena([terrain.repeat(2)], [attacker, 0, 0, STURDY], ["W", 0, 0, STURDY]);
    play(world, 1);
    expect(trace(world, 40, () => world.units[1].col, move(2, "E")).indexOf(1)).toBe(ticks);
  });

  test("after a hold come 20 ticks of immunity", () => {
    const world = arena(["L"], ["K", 0, 0, STURDY], ["W", 0, 0, STURDY]);
    // The Slams of ticks 9, 17 and 25 fall before the immunity ends at 27.
    expect(heldTicks(world, 40)).toEqual([...span(2, 5), ...span(34, 5)]);
  });

  test("a new effect does not end a hold", () => {
    const world = arena(["LL", "LL"], ["R", 0, 0, STURDY], ["W", 0, 0, STURDY], ["P", 1, 0, STURDY]);
    play(world, 1);
    play(world, 1, ...tap(1, "E"), ...tap(3, "N"));
    expect(world.units[1].effect.ability).toBe("ignite");
    expect(trace(world, 20, () => world.units[1].row, move(2, "S")).indexOf(1)).toBe(14);
  });
});

describe("levels", () => {
  test("a kill earns ten times the classic XP, and 3 points", () => {
    const world = arena(["L"], ["K"], ["W", 0, 0, { hp: 1 }]);
    play(world, 1);
    expect(world.units[0]).toMatchObject({ xp: 2000, level: 0, points: 3, kills: 1 });
  });

  test("those who hit a victim as it dies share the points by damage", () => {
    const world = arena(["DD"], ["K", 0, 0, TOUGH], ["K", 0, 0, { hp: 350, maxHp: 1000 }], ["P", 0, 1]);
    play(world, 1, strike(3, 2));
    expect(world.units[0].points).toBeCloseTo((3 * 320) / 360);
    expect(world.units[2].points).toBeCloseTo((3 * 40) / 360);
  });

  test.each([
    [2499, 0],
    [2500, 1],
    [3500, 3],
    [99_000, 3],
  ])("%i XP is level %i", (xp, level) => {
    const world = arena(["L"], ["K", 0, 0, { xp }]);
    play(world, 1);
    expect(world.units[0].level).toBe(level);
  });

  test.each([
    [3, 9000, 2, 3000],
    [1, 2900, 0, 0],
    [0, 2000, 0, 0],
  ])("death takes level %i with %i XP down to level %i with %i", (level, xp, levelAfter, xpAfter) => {
    const world = arena(["L"], ["K", 0, 0, STURDY], ["W", 0, 0, { level, xp, hp: 1 }]);
    play(world, 1);
    expect(world.units[1]).toMatchObject({ level: levelAfter, xp: xpAfter });
  });
});

describe("weapons", () => {
  test("everyone starts with a dagger, whose 40 damage the attacker gains as XP", () => {
    const world = arena(["LL"], ["K"], ["P", 0, 1, TOUGH]);
    play(world, 1, strike(1));
    expect(world.units).toMatchObject([{ xp: 40, weapon: { name: "Dagger" } }, { hp: 3960 }]);
  });

  test.each([DAGGER, ...Object.values(WEAPONS)])("a $name reaches $reach and no further", (weapon) => {
    const strikesAt = (col, target) =>
      only("strike", play(arena(ground("L", 1, 9), ["K", 0, 0, { weapon }], ["P", 0, col]), 1, strike(1, target)));
    for (const target of [undefined, 2]) {
      expect(damageOf(strikesAt(weapon.reach, target))).toEqual([weapon.damage]);
      expect(strikesAt(weapon.reach + 1, target)).toEqual([]);
    }
  });

  test("a weapon cools between strikes", () => {
    const world = arena(["LL"], ["K"], ["P", 0, 1]);
    const events = Array.from({ length: 25 }, () => play(world, 1, strike(1), strike(1))).flat();
    expect(ticksOf(only("strike", events))).toEqual([1, 11, 21]);
  });

  test("a strike without a target takes the nearest enemy, and never the striker", () => {
    const bowman = () => arena(["LLLL"], ["K", 0, 0, { weapon: WEAPONS.Bow }], ["P", 0, 3, { hp: 1 }], ["R", 0, 2]);
    expect(play(bowman(), 1, strike(1))).toMatchObject([{ target: 3 }]);
    expect(play(bowman(), 1, strike(1, 1))).toEqual([]);
  });

  test("a better weapon is taken by standing on it, and a worse one is left", () => {
    const world = arena(["LLLL"], ["K"]);
    for (const [index, name] of ["Sword", "Spear", "Axe"].entries()) {
      placeItem(world, "weapon", name, { room: 0, row: 0, col: index + 1 });
    }
    expect(only("pickUp", play(world, 9, move(1, "E"))).map((event) => event.name)).toEqual(["Sword", "Axe"]);
    expect(world.items).toMatchObject([
      { name: "Spear", col: 2 },
      { name: "Sword", col: 3 },
    ]);
  });

  test("a found weapon drops where its owner dies", () => {
    const world = arena(["LL"], ["K"], ["P", 0, 1, { hp: 1, weapon: WEAPONS.Axe }]);
    play(world, 1, strike(1));
    expect(world.items).toMatchObject([{ name: "Axe", col: 1 }]);
    expect(world.units[1].weapon).toEqual(DAGGER);
  });
});

describe("death and healing", () => {
  function fallen() {
    const world = arena(ground("L", 11, 15), ["K", 5, 7], ["W", 5, 7, { hp: 1 }]);
    play(world, 1);
    return world;
  }

  test("the dead are back after 4 s, whole and far from enemies", () => {
    const world = fallen();
    expect(ticksOf(only("respawn", play(world, 45)))).toEqual([41]);
    expect(world.units[1].hp).toBe(world.units[1].maxHp);
    expect(distance(world.units[0], world.units[1])).toBeGreaterThan(7);
  });

  test("for 2 s after its return a hero neither attacks, is attacked nor scores", () => {
    const world = fallen();
    play(world, 40);
    Object.assign(world.units[1], { row: 5, col: 7 });
    world.shrines = [{ id: 1, room: 0, row: 5, col: 7, opensAt: 0, closesAt: 300 }];
    expect(play(world, 19, strike(1), strike(2))).toEqual([]);
    expect(world.units[1].points).toBe(0);
    expect(only("hit", play(world, 1))).toHaveLength(4);
  });

  test("a class chosen while dead is the one that returns", () => {
    const world = fallen();
    play(world, 40, { type: "setClass", unit: 2, class: "rogue" });
    expect(world.units[1]).toMatchObject({ class: "rogue", hp: maxHpAt(FIXED, "rogue", 0) });
  });

  test("a living hero keeps its class", () => {
    const world = arena(["L"], ["K"]);
    play(world, 50, { type: "setClass", unit: 1, class: "rogue" });
    expect(world.units[0].class).toBe("knight");
  });

  test("after 4 s out of combat a hero heals 10% a second, up to its maximum", () => {
    const world = arena(["LL"], ["K"], ["P", 0, 1, { maxHp: 1000, hp: 790 }]);
    const hp = trace(world, 80, () => world.units[1].hp, strike(1));
    expect([40, 41, 50, 51, 61, 80].map((tick) => hp[tick - 1])).toEqual([750, 850, 850, 950, 1000, 1000]);
  });

  test("attacking is combat too", () => {
    const world = arena(["LL"], ["K", 0, 0, { hp: 500 }], ["P", 0, 1]);
    play(world, 40, strike(1));
    expect(world.units[0].hp).toBe(500);
  });
});
