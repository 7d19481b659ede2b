import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { restoreWorld } from "../../../shared/formats/stored/world.ts";
import {
  applyFrame,
  botCommands,
  createWorld,
  diffViews,
  encodeDiff,
  encodeSnapshot,
  FrameDecoder,
  forecast,
  formatRuleset,
  parseRuleset,
  step,
  viewOf,
} from "../../../shared/index.ts";
import { rulesOf } from "../../../shared/match/setup.ts";
import { standardRules } from "../../../shared/modes/standard-rules.ts";
import { MODE_NAMES } from "../../../shared/rules/world.ts";
import { botsOf } from "../stage.ts";

const BOG_NIGHT = `name: Bog night
settings:
  killPoints: 7
classes:
  knight:
    hp: { base: 2000, perLevel: 0 }
  hag:
    title: Bog Hag
    looksLike: wizard
    hp: { base: 7777, perLevel: 100 }
    home: woods
    abilities: [drain, ignite]
`;

const arenaWith = (ruleset) => rulesOf({ mode: "arena", ruleset });
const HAG = { id: 9, name: "Meg", class: "hag", bot: true };

/** Plays some ticks of bots through the binary codec, and returns every event as a client reads it. */
function eventsOnTheWire(world, ticks) {
  const decoder = new FrameDecoder();
  let view = applyFrame(null, decoder.decode(encodeSnapshot(viewOf(world)), null));
  const events = [];
  while (world.tick < ticks && !world.over) {
    const before = viewOf(world);
    const happened = step(world, botCommands(view));
    const diff = decoder.decode(encodeDiff(before, diffViews(before, viewOf(world), happened)), view);
    expect(diff.events).toEqual(happened);
    view = applyFrame(view, diff);
    events.push(...happened);
  }
  expect(view).toEqual(viewOf(world));
  return events;
}

describe("house rules", () => {
  test("change only what they name", () => {
    const own = standardRules("arena");
    const rules = arenaWith(BOG_NIGHT);
    expect(rules.settings).toEqual({ ...own.settings, killPoints: 7 });
    expect(rules.classes.knight).toEqual({ ...own.classes.knight, hp: { base: 2000, perLevel: 0 } });
    expect(rules.classes.rogue).toEqual(own.classes.rogue);
    expect(Object.keys(own.classes)).toHaveLength(4);
  });

  test("give a new class whatever it leaves unsaid, and the factors against it, from the one that it looks like", () => {
    const { classes, abilities } = arenaWith(
      `${BOG_NIGHT}abilities:\n  slam:\n    victimFactors: { hag: 3, wizard: 2 }\n  ignite:\n    victimFactors: { wizard: 2 }`,
    );
    expect(classes.hag).toMatchObject({ title: "Bog Hag", home: "woods", homeBonus: classes.wizard.homeBonus });
    expect(["slam", "ignite", "execute"].map((name) => abilities[name].victimFactors.hag)).toEqual([3, 2, 0.8]);
  });

  test.each(MODE_NAMES)("let a fifth class fight in %s, with the HP that the file says", (mode) => {
    const world = createWorld({
      mode,
      seed: 3,
      seats: 4,
      ruleset: parseRuleset(BOG_NIGHT).value,
      heroes: [...botsOf(2), HAG],
    });
    expect(world.units.at(-1).maxHp).toBe(7777);
    const abilities = eventsOnTheWire(world, 300).filter(({ type, attacker }) => type === "hit" && attacker === HAG.id);
    expect(new Set(abilities.map(({ ability }) => ability))).toEqual(new Set(["drain", "ignite"]));
    expect(restoreWorld(JSON.parse(JSON.stringify(world)))).toEqual(world);
  });

  test("are what a forecast goes by", () => {
    const heroes = [{ id: 1, name: "Al", class: "rogue" }, HAG];
    const outcomeWith = (ruleset) => {
      const { units, match } = viewOf(createWorld({ mode: "arena", seed: 1, ruleset, heroes }));
      return forecast(units[1], units[0], "land", match.rules);
    };
    expect(outcomeWith(BOG_NIGHT.replace("7777", "77777"))).toBe("win");
    expect(outcomeWith(BOG_NIGHT.replace("7777", "77"))).toBe("lose");
  });

  test("can switch a rule off, but leave off what the mode lacks", () => {
    expect(arenaWith("settings: { healing: none }").settings.healing).toBeNull();
    expect(
      rulesOf({ mode: "classic", ruleset: "settings: { respawn: { afterTicks: 5 } }" }).settings.respawn,
    ).toBeNull();
  });

  test.each(["constructor", "Bog Hag", "ведьма"])("may call a class %s", (name) => {
    const heroes = [{ ...HAG, class: name.toLowerCase() }, ...botsOf(1)];
    const world = createWorld({
      mode: "arena",
      seed: 1,
      seats: 2,
      ruleset: `classes:\n  ${name}: { looksLike: rogue }`,
      heroes,
    });
    expect(eventsOnTheWire(world, 150).filter(({ type }) => type === "hit")).not.toEqual([]);
  });

  test("at any of their limits make a match that can be played and sent", () => {
    /** The limits of a number are in the refusal of one that is too large. */
    const limitsOf = (path) => {
      const file = path.reduceRight((value, key) => (/^\d+$/.test(key) ? [value] : { [key]: value }), 999999999);
      return /from ([\d.]+) to ([\d.]+)/.exec(parseRuleset(JSON.stringify(file)).error.message).slice(1);
    };
    const numbersIn = (value, path = []) => {
      if (typeof value === "number") return [path];
      if (typeof value !== "object") return [];
      return Object.entries(value).flatMap(([key, part]) => numbersIn(part, [...path, key]));
    };
    for (const mode of ["dungeon", "arena"]) {
      const file = formatRuleset(standardRules(mode));
      const parsed = parse(file);
      // Rock may stand for less long than other ground.
      const isRock = (path) => path.slice(0, -1).reduce((part, key) => part[key], parsed).ground === "rock";
      const limits = numbersIn(parsed).map((path) => (isRock(path) ? [1, 100] : limitsOf(path)));
      fc.assert(
        fc.property(fc.array(fc.nat(1), { minLength: limits.length, maxLength: limits.length }), (ends) => {
          let index = -1;
          const ruleset = file.replace(/(?<=: )[\d.]+\b/g, () => limits[++index][ends[index]]);
          eventsOnTheWire(createWorld({ mode, seed: 1, seats: 4, ruleset, heroes: botsOf(4) }), 80);
        }),
        { numRuns: 8 },
      );
    }
  });
});

describe("a house-rules file", () => {
  test.each(MODE_NAMES)("that is printed from the %s's rules changes nothing", (mode) => {
    expect(rulesOf({ mode, ruleset: formatRuleset(standardRules(mode)) })).toEqual(standardRules(mode));
  });

  test("that is printed from house rules gives them again", () => {
    expect(arenaWith(formatRuleset(arenaWith(BOG_NIGHT)))).toEqual(arenaWith(BOG_NIGHT));
  });

  test("reads the same with a BOM, CRLF, tabs, blank lines, comments and other letter case", () => {
    const saved = `\uFEFF# Mine\n\n${BOG_NIGHT}`
      .replaceAll("  ", "\t")
      .replace(/killPoints|wizard|hag:|woods/g, (word) => word.toUpperCase())
      .replaceAll("\n", "\r\n\r\n");
    expect(parseRuleset(Buffer.from(saved))).toEqual(parseRuleset(BOG_NIGHT));
  });

  test.each([
    ["killPoints", "killPionts", 3, /unknown key "killPionts".*the nearest is "killPoints"/],
    ["settings", "setings", 2, /the nearest is "settings"/],
    ["woods", "wood", 11, /classes.hag.home must be .*the nearest is "woods"/],
    ["drain", "drian", 12, /the nearest is "drain"/],
    ["looksLike: wizard", "looksLike: wizzard", 9, /the nearest is "wizard"/],
    ["knight:", "knigt:", 5, /needs "looksLike".*the nearest is "knight"/],
    ["7777", "0", 10, /classes.hag.hp.base must be a whole number from 1 to/],
    ["7777", ".nan", 10, /not ".nan"/],
    ["7777", "1e999", 10, /not "1e999"/],
    ["killPoints: 7", "stepTicks: 0", 3, /settings.stepTicks must be a whole number from 1/],
    ["killPoints: 7", "killPoints: -1", 3, /a number from 0 to 1000/],
    ["killPoints: 7", "killPoints: 1,5", 3, /without a comma/],
    ["killPoints: 7", "killPoints: 1.555", 3, /at most two decimals/],
    ["[drain, ignite]", "[]", 12, /is empty/],
    ["[drain, ignite]", "drain, ignite", 12, /must be a list/],
    ["hag:", "__proto__:", 7, /cannot name a class/],
    ["hag:", "Knight:", 7, /given twice/],
  ])("with %s written as %s is refused at line %i", (right, wrong, line, message) => {
    expect(parseRuleset(BOG_NIGHT.replace(right, wrong)).error).toEqual({
      line,
      message: expect.stringMatching(message),
    });
  });

  test("with 500 classes is refused at the first that is too many", () => {
    const classes = Array.from({ length: 500 }, (_, index) => `  c${index}: { looksLike: rogue }\n`);
    expect(parseRuleset(`classes:\n${classes.join("")}`).error).toEqual({
      line: 10,
      message: expect.stringMatching(/at most 12/),
    });
  });

  test("is refused when it is too large", () => {
    expect(parseRuleset("#".repeat(70_000)).error.message).toMatch(/64 KiB/);
  });
});

describe("createWorld", () => {
  test.each([
    [{ mode: "chess" }, /Unknown mode "chess". It must be arena, classic or dungeon/],
    [{ mode: "constructor" }, /Unknown mode/],
    [{ heroes: [HAG] }, /Unknown class "hag". It must be knight, pyromancer, rogue or wizard/],
    [{ ruleset: "settings: 3" }, /The ruleset, line 1: settings must be/],
    [{ ruleset: { settings: { stepTicks: Number.NaN } } }, /rules.settings.stepTicks/],
  ])("says what is wrong with %j", (setup, message) => {
    expect(() => createWorld({ mode: "arena", seed: 1, ...setup })).toThrow(message);
  });

  test("makes a world that passes over a class of another's rules", () => {
    const world = createWorld({ mode: "arena", seed: 1, heroes: botsOf(1) });
    step(world, [
      { type: "join", hero: HAG },
      { type: "setClass", unit: 1, class: "hag" },
    ]);
    expect(world.units).toMatchObject([{ id: 1, nextClass: null }]);
  });
});

test("house rules change a dungeon's relics, packs and potions, and warn of a title that is cut short", () => {
  const { value, warnings } = parseRuleset(`name: League #2
dungeon:
  potions: { drunkBelow: 0.3 }
  packs: { shallow: [[imp, imp]] }
  relics: { ploughshare: { skill: { leaves: { ticks: 9 } } } }
`);
  expect(warnings).toMatchObject([{ line: 1 }]);
  expect(rulesOf({ mode: "dungeon", ruleset: value }).dungeon).toMatchObject({
    potions: { drunkBelow: 0.3, heals: 0.4 },
    packs: { shallow: [["imp", "imp"]] },
    relics: { ploughshare: { skill: { leaves: { terrain: "land", ticks: 9 } } } },
  });
  expect(rulesOf({ mode: "arena", ruleset: value }).dungeon).toBeUndefined();
});
