import { expect, test } from "vitest";
import { styleOf } from "../../../../../client/browser/features/help/class-style.ts";
import { rulesOf } from "../../../../../shared/match/setup.ts";

function knightUnder(changes, mode = "arena") {
  const rules = rulesOf({ mode, ruleset: { classes: { knight: changes } } });
  return styleOf(rules, rules.classes.knight);
}

test("each class has a style of its own, told without a number", () => {
  const rules = rulesOf({ mode: "arena" });
  const styles = Object.values(rules.classes).map((heroClass) => styleOf(rules, heroClass));
  expect(new Set(styles.map((style) => style.split(".")[0])).size).toBe(4);
  expect(styles.join()).not.toMatch(/\d/);
});

test("a class's style follows its house rules", () => {
  expect(knightUnder({})).toBe("Rushes into the fight and builds walls. Strongest on Land ground.");
  expect(knightUnder({ skill: "meteor", secondSkill: null, hp: { base: 100 }, homeFactor: 1, homeBonus: 1 })).toBe(
    "Hits from afar. Frail. At home on Land ground.",
  );
  expect(knightUnder({}, "classic")).toBe("Tough. Strongest on Land ground.");
});
