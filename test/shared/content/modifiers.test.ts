import { expect, test } from "vitest";
import { MODIFIER_NAMES, MODIFIERS } from "../../../shared/content/modifiers.ts";
import { createWorld, formatRuleset, parseRuleset, viewOf } from "../../../shared/index.ts";
import { rulesOf } from "../../../shared/match/setup.ts";
import { skillWithRelics } from "../../../shared/rules/relics.ts";
import { botsOf, ground, play } from "../stage.ts";

const rulesWith = (modifiers, ruleset) => rulesOf({ mode: "arena", modifiers, ruleset });
const worldWith = (name, setup) =>
  createWorld({ mode: "arena", seed: 1, modifiers: [name], heroes: botsOf(4), ...setup });

/** Each value that a file sets, with the path to it. */
function settingsIn(value, path = "") {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return [[path, value]];
  return Object.entries(value).flatMap(([key, part]) => settingsIn(part, `${path}${key}.`));
}

test("there are twelve modifiers or more, and no two change the same key", () => {
  const paths = MODIFIER_NAMES.flatMap((name) => settingsIn(parseRuleset(MODIFIERS[name].text).value)).map(
    ([path]) => path,
  );
  expect(MODIFIER_NAMES.length).toBeGreaterThanOrEqual(12);
  expect(paths.filter((path) => paths.filter((other) => other.startsWith(path)).length > 1)).toEqual([]);
});

test.each(MODIFIER_NAMES)("%s changes the rules", (name) => {
  expect(rulesWith([name])).not.toEqual(rulesWith([]));
});

/** The ways in which each relic betters its skill, such as "bonfire sooner". */
function gainsUnder(modifiers) {
  const rules = rulesWith(modifiers);
  const meritsOf = ({ cooldownTicks, reach, effects }) => ({
    sooner: -cooldownTicks,
    further: reach.away,
    throws: effects.find(({ push }) => push)?.push ?? 0,
  });
  return Object.entries(rules.relics).flatMap(([name, { forSkill }]) => {
    if (!forSkill) return [];
    const [without, having] = [[], [name]].map((relics) => meritsOf(skillWithRelics(rules, { relics }, forSkill)));
    return Object.keys(having).flatMap((merit) => (having[merit] > without[merit] ? [`${name} ${merit}`] : []));
  });
}

test.each(MODIFIER_NAMES)("under %s, a relic still betters its skill", (name) => {
  expect(gainsUnder([name])).toEqual(expect.arrayContaining(gainsUnder([])));
});

test("all that the modifiers change can be printed as a file that gives it again", () => {
  const rules = rulesWith(MODIFIER_NAMES);
  expect(rulesWith([], formatRuleset(rules))).toEqual(rules);
});

test("house rules are laid over the modifiers", () => {
  expect(rulesWith(["headhunters"], "settings: { killPoints: 1 }").settings).toMatchObject({
    killPoints: 1,
    assistShare: 0,
  });
});

test.each([
  [{ modifiers: ["giant"] }, /Unknown modifier "giant". It must be .*giants/],
  [{ modifiers: "giants" }, /must be a list of names/],
  [{ mode: "classic" }, /The classic mode takes no modifiers/],
])("a setup with %j is refused", (setup, message) => {
  expect(() => worldWith("giants", setup)).toThrow(message);
});

test("under All Wizards, neither a latecomer nor a change of class brings another class", () => {
  const world = worldWith("all-wizards");
  world.units[0].hp = 0;
  play(
    world,
    1,
    { type: "setClass", unit: 1, class: "rogue" },
    { type: "join", hero: { id: 9, name: "Al", class: "rogue" } },
  );
  expect(world.units.map((hero) => hero.class)).toEqual(Array(5).fill("wizard"));
});

test("under Class roulette the fallen come back in other classes", () => {
  const world = worldWith("class-roulette");
  const classes = Array.from(
    { length: 80 },
    () => Object.assign(world.units[0], { hp: 0 }) && play(world, 1) && world.units[0].class,
  );
  expect(new Set(classes).size).toBe(4);
});

test("under Bows only all have a bow, and none is dropped", () => {
  const world = worldWith("bows-only");
  play(world, 1, { type: "leave", unit: 1 });
  expect([world.items, viewOf(world).units.map(({ weapon }) => weapon)]).toEqual([[], ["Bow", "Bow", "Bow"]]);
});

test("under Overgrown all Woods are thickets", () => {
  expect(worldWith("overgrown", { map: ground("LWT", 3, 1) }).thickets).toHaveLength(6);
});

test("under Shifting ground each terrain turns into another, while rock and thickets stay", () => {
  const world = worldWith("shifting-ground", { map: ground("LVWDT#", 3, 1), heroes: [] });
  play(world, world.rules.settings.shiftGroundTicks);
  expect(viewOf(world).rooms[0].tiles[0]).toBe("VWDLW#");
});
