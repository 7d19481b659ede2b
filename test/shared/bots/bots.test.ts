import { describe, expect, test } from "vitest";
import { STYLE_NAMES, styleOfId } from "../../../shared/bots/styles.ts";
import { BOT_LEVELS } from "../../../shared/content/bot-levels.ts";
import { WEAPONS } from "../../../shared/content/weapons.ts";
import { botCommands } from "../../../shared/match/bots.ts";
import { createWorld } from "../../../shared/match/create.ts";
import { step } from "../../../shared/match/step.ts";
import { viewOf } from "../../../shared/match/view.ts";
import { isOnShrine } from "../../../shared/modes/arena/objectives/shrine/shrine.ts";
import { placeItem } from "../../../shared/rules/items.ts";
import { isAlive } from "../../../shared/rules/world.ts";
import { botsOf, ground, only, STURDY, stage } from "../stage.ts";

/** Its skills are never ready, so that what it does with its feet can be seen. */
const BOT = { bot: true, skillAt: 1e9, secondSkillAt: 1e9 };
const FIELD = ground("D", 9, 15);

function arena(tiles, shrine, ...heroes) {
  const world = stage("arena", tiles, ...heroes);
  world.shrines = [{ id: 1, room: 0, row: shrine[0], col: shrine[1], opensAt: 0, closesAt: 300 }];
  return world;
}

/** A bot's style follows from its id, so the units are shown to it under ids that give the first bot this one. */
function commandsInStyle(view, style) {
  const { id } = view.units.find((unit) => unit.bot);
  const shift = [0, 1, 2].find((by) => !style || styleOfId(id + by) === style);
  const shifted = (rows) => rows.map((row) => ({ ...row, id: row.id + shift }));
  return botCommands({ ...view, units: shifted(view.units), casts: shifted(view.casts) }).map((command) => ({
    ...command,
    unit: command.unit - shift,
    ...(command.target && { target: command.target - shift }),
  }));
}

/** Lets the bots play, and returns their commands and what happened. */
function run(world, ticks, style = undefined) {
  const log = [];
  for (let tick = 0; tick < ticks && !world.over; tick++) {
    const commands = commandsInStyle(viewOf(world), style);
    log.push(...commands.map((command) => ({ type: "command", command })), ...step(world, commands));
  }
  return log;
}

/** A bot's mood changes with time, so this tries one situation at many moments. */
function shareOfMoments(makeWorld, ticks, style, holds) {
  const outcomes = Array.from({ length: 60 }, (_, moment) => {
    const world = Object.assign(makeWorld(), { tick: 1200 + 120 * moment });
    for (const shrine of world.shrines) shrine.closesAt = world.tick + 300;
    return holds(world, run(world, ticks, style));
  });
  return outcomes.filter(Boolean).length / outcomes.length;
}

describe.each(STYLE_NAMES)("a %s", (style) => {
  test("walks to the shrine at full pace, and then gives no more commands", () => {
    const world = arena(FIELD, [4, 12], ["K", 4, 0, BOT]);
    run(world, 6 + 11 * 3, style);
    expect(isOnShrine(world.shrines[0], world.units[0])).toBe(true);
    expect(run(world, 100, style)).toEqual([]);
  });

  test("leaves for the next shrine when the open one would close before it got there", () => {
    const world = arena(FIELD, [4, 1], ["K", 4, 7, BOT]);
    world.shrines[0].closesAt = 12;
    world.shrines.push({ id: 2, room: 0, row: 4, col: 13, opensAt: 12, closesAt: 300 });
    run(world, 10, style);
    expect(world.units[0].col).toBeGreaterThan(7);
  });

  test("fetches a better weapon, and passes a worse one by", () => {
    const commandsFor = (name) => {
      const world = arena(FIELD, [4, 4], ["K", 4, 4, { ...BOT, weapon: WEAPONS.Sword }]);
      placeItem(world, "weapon", name, { room: 0, row: 4, col: 6 });
      return run(world, 30, style);
    };
    expect(only("pickUp", commandsFor("Axe"))).toHaveLength(1);
    expect(commandsFor("Spear")).toEqual([]);
  });

  test.each(["a weapon", "a dying enemy"])("is not kept from the shrine by %s behind a long wall", (lure) => {
    const tiles = FIELD.map((line, row) => (row === 1 ? `${"#".repeat(10)}DDDDD` : line));
    const enemies = lure === "a weapon" ? [] : [["P", 0, 4, { hp: 1, healAt: 1e9 }]];
    const world = arena(tiles, [4, 1], ["K", 2, 4, BOT], ...enemies);
    if (lure === "a weapon") placeItem(world, "weapon", "Axe", { room: 0, row: 0, col: 4 });
    run(world, 30, style);
    expect(isOnShrine(world.shrines[0], world.units[0])).toBe(true);
  });

  test("steps off the shrine to finish a dying enemy, but not to fight a healthy one", () => {
    const attacks = (enemy) => {
      const world = arena(FIELD, [4, 3], ["K", 4, 4, BOT], ["P", 4, 6, { healAt: 1e9, ...enemy }]);
      run(world, 12, style);
      return world.units[0].battles > 0;
    };
    expect([{ hp: 500 }, {}].map(attacks)).toEqual([true, false]);
  });

  test("finds its way round rock", () => {
    const tiles = FIELD.map((line, row) => (row > 0 ? "DDDDDDD#DDDDDDD" : line));
    const world = arena(tiles, [7, 12], ["K", 8, 5, BOT]);
    run(world, 90, style);
    expect(isOnShrine(world.shrines[0], world.units[0])).toBe(true);
  });
});

describe("levels", () => {
  /** For each level, from easy to hard, the share of moments in which something comes true. */
  const byLevel = (makeWorld, ticks, holds) =>
    BOT_LEVELS.map((botLevel) => shareOfMoments(() => makeWorld({ ...BOT, botLevel }), ticks, "keeper", holds));

  function expectRising([easy, normal, hard]) {
    expect(easy).toBeLessThan(normal);
    expect(normal).toBeLessThan(hard);
  }

  test("a better bot hits with its skill sooner and more often", () => {
    const facing = (bot) => arena(FIELD, [4, 3], ["R", 4, 4, { ...bot, skillAt: 0 }], ["P", 4, 7]);
    expectRising(byLevel(facing, 15, (_world, log) => only("skillHit", log).length > 0));
  });

  test("a better bot steps out of more marks", () => {
    const dodges = BOT_LEVELS.map((botLevel) => {
      const world = arena(FIELD, [4, 4], ["K", 4, 4, { ...BOT, ...STURDY, botLevel }], ["P", 4, 8]);
      const hits = Array.from({ length: 40 }, (_, cast) => {
        Object.assign(world.units[0], { row: 4, col: 4, route: [], heldUntil: 0, effect: null });
        world.shrines = [{ id: 1, room: 0, row: 4, col: 4, opensAt: 0, closesAt: 1e6 }];
        Object.assign(world, { tick: 1201 + 601 * cast, patches: [] });
        step(world, [{ type: "skill", unit: 2, row: 4, col: 5 }]);
        return only("skillHit", run(world, 10)).length;
      });
      return hits.filter((count) => count === 0).length;
    });
    expectRising(dodges);
    expect(dodges[0]).toBe(0);
  });

  test("a better bot more often takes the part of the shrine that is home ground", () => {
    const beside = (bot) => arena(["DDDD", "DDDD", "DDLD"], [1, 2], ["K", 1, 1, bot]);
    expectRising(byLevel(beside, 18, ({ units }) => units[0].row === 2));
  });

  test("a hard bot strikes the weakest in reach, with no order wasted", () => {
    const bot = { ...BOT, botLevel: "hard", weapon: WEAPONS.Bow };
    const world = arena(FIELD, [4, 4], ["K", 4, 4, bot], ["P", 4, 7], ["P", 4, 8, { hp: 3000, healAt: 1e9 }]);
    const log = run(world, 60);
    expect(only("strike", log).map(({ target }) => target)).toEqual([3, 3, 3, 3, 3]);
    expect(only("command", log)).toHaveLength(5);
  });

  test("no level gives a hero anything but better orders", () => {
    const heroAt = (botLevel) =>
      createWorld({ mode: "arena", seed: 1, heroes: [{ ...botsOf(1)[0], botLevel }] }).units[0];
    expect({ ...heroAt("hard"), botLevel: "easy" }).toEqual(heroAt("easy"));
  });
});

test("every class gets every style when both are dealt out by id", () => {
  expect(new Set(botsOf(12).map((bot) => `${bot.class} ${styleOfId(bot.id)}`)).size).toBe(12);
});

test("only living bots get commands", () => {
  const world = arena(FIELD, [4, 12], ["K", 0, 0], ["P", 8, 0, BOT], ["R", 4, 0, { ...BOT, hp: 0, respawnAt: 99 }]);
  expect(new Set(only("command", run(world, 30)).map(({ command }) => command.unit))).toEqual(new Set([2]));
});

test("a bot without a class goes after heroes, and strikes them", () => {
  const world = arena(FIELD, [4, 1], ["K", 0, 0, { ...BOT, ...STURDY, class: null }], ["P", 8, 14]);
  expect(only("strike", run(world, 120))[0]).toMatchObject({ attacker: 1, target: 2 });
});

test("a bot fights a character from a roster like any other enemy", () => {
  const world = arena(FIELD, [4, 7], ["K", 4, 7, BOT]);
  step(world, [{ type: "addCharacter", character: { name: "Orc", hp: 500, xp: 0, weapon: "Club", damage: 5 } }]);
  expect(only("death", run(world, 100))).toMatchObject([{ unit: world.units[1].id, killer: 1 }]);
});

test("commands come from the view alone, which they leave as it was", () => {
  const world = createWorld({ mode: "arena", seed: 1, heroes: botsOf(8) });
  for (let tick = 0; tick < 300; tick++) {
    const view = viewOf(world);
    const saved = JSON.stringify(view);
    const commands = botCommands(view);
    expect(JSON.stringify(view)).toBe(saved);
    expect(botCommands(JSON.parse(saved))).toEqual(commands);
    step(world, commands);
  }
});

test("in a full arena match every bot scores, kills and dies, on under two commands a second", () => {
  const world = createWorld({ mode: "arena", seed: 1, heroes: botsOf(8) });
  expect(only("command", run(world, 3000)).length).toBeLessThan(2 * 8 * 300);
  for (const { points, kills, deaths } of world.units) expect(Math.min(points, kills, deaths)).toBeGreaterThan(0);
});

test.each([2, 4, 8])("%i classic bots seek each other out, until one is left or only Wizards are", (count) => {
  for (let seed = 1; seed <= 20; seed++) {
    const world = createWorld({ mode: "classic", seed, heroes: botsOf(count) });
    run(world, 240);
    const left = world.units.filter(isAlive);
    // Classic Wizards cannot kill each other: Drain rounds down to nothing.
    expect(left.length <= 1 || left.every((hero) => hero.class === "wizard"), `seed ${seed}`).toBe(true);
  }
});

test("classic bots take to their home ground, and leave a newcomer alone for the first rounds", () => {
  const world = stage("classic", ["LVVVV"], ["K", 0, 2, BOT], ["W", 0, 3]);
  expect(only("hit", run(world, 16))).toEqual([]);
  expect(world.units[0].col).toBe(0);
  expect(only("hit", run(world, 10))).not.toEqual([]);
});
