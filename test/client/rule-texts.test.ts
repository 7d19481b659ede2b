import { expect, test } from "vitest";
import { arenaTexts } from "../../client/browser/modes/arena/looks.ts";
import { shrine as shrineLooks } from "../../client/browser/modes/arena/objectives/index.ts";
import { LOOKS } from "../../client/browser/modes/arena/objectives/shrine/looks.ts";
import { dungeonLessons } from "../../client/browser/modes/dungeon/lesson-texts.ts";
import { abilityText, blurbOf, hitsHarderAtHome, PRESENTATIONS } from "../../client/browser/modes/presentation.ts";
import { rulesOf } from "../../shared/match/setup.ts";
import { MODE_NAMES } from "../../shared/rules/world.ts";

const taught = (ruleset) =>
  dungeonLessons(rulesOf({ mode: "dungeon", ruleset }), "Q")
    .map(({ title, text }) => `${title} ${text}`)
    .join("\n");

test.each([
  ["settings: { healing: { upTo: 1 } }", "Wounds last"],
  ["dungeon: { potions: { heals: 0.1 } }", "40%"],
  ["dungeon: { potions: { mostCarried: 0 } }", "potion"],
  ["dungeon: { camps: { heals: 0 } }", "camp"],
  ["dungeon: { mostRelics: 0 }", "relics"],
  ["settings: { maxLevel: 0 }", "levels"],
  ["dungeon: { danger: { most: 0 } }", "grow with depth"],
  ["monsters: { guardian: { rage: { below: 0 } } }", "rages"],
])("under the rules '%s', the dungeon's lessons no longer say '%s'", (ruleset, claim) => {
  expect(taught(undefined)).toContain(claim);
  expect(taught(ruleset)).not.toContain(claim);
});

test("the arena's goal is the shrine only if that pays, and at the rate that it pays", () => {
  const goalOf = (shrine) =>
    arenaTexts({ ...shrineLooks, ...LOOKS }).goal(
      rulesOf({ mode: "arena", ruleset: `settings: { shrine: ${shrine} }` }),
      10,
    );
  expect(goalOf("{ pointsPerPay: 0 }").title).toBe("Win your duels");
  expect(goalOf("{ pointsPerPay: 0.01, payEveryTicks: 100 }").text).toContain("0.001 points a second");
});

test("home ground is said to help only a class that it helps", () => {
  for (const mode of MODE_NAMES) expect(Object.values(rulesOf({ mode }).classes).every(hitsHarderAtHome)).toBe(true);
  const ruleset = "classes: { knight: { homeFactor: 1, homeBonus: 1 }, rogue: { homeFactor: 0.5, homeBonus: 9 } }";
  const { knight, rogue } = rulesOf({ mode: "arena", ruleset }).classes;
  expect([knight, rogue].map(hitsHarderAtHome)).toEqual([false, false]);
});

test("of two abilities with lasting effects, only the one whose effect stays is said to have it", () => {
  const rules = rulesOf({ mode: "arena" });
  const both = ["slam", "ignite"];
  expect(both.map((name) => abilityText(rules, name, both))).toEqual([
    "Only Ignite has a lasting effect.",
    rules.abilities.ignite.summary,
  ]);
});

test("an arena without respawning is not said to be won on points", () => {
  const { text } = PRESENTATIONS.arena.goal(rulesOf({ mode: "arena", ruleset: "settings: { respawn: none }" }), 10);
  expect(text).toContain("the last side standing wins");
});

test.each([
  ["arena", "shrine: none", "shrine"],
  ["arena", "respawn: none", "points"],
  ["classic", "roundTicks: 3", "round a tick"],
])("%s with %s does not open with a word of the %s", (mode, setting, claim) => {
  expect(blurbOf({ mode, rules: rulesOf({ mode }) })).toContain(claim);
  expect(blurbOf({ mode, rules: rulesOf({ mode, ruleset: `settings: { ${setting} }` }) })).not.toContain(claim);
});
