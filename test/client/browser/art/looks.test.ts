import { expect, test } from "vitest";
import { lookOf, pathsOf } from "../../../../client/browser/art/looks.ts";
import { MAX_CLASSES } from "../../../../shared/formats/ruleset.ts";
import { rulesOf } from "../../../../shared/match/setup.ts";
import { classNames } from "../../../../shared/rules/ruleset.ts";

test("as many classes as there can be, all modelled on one, each look different", () => {
  const added = Array.from({ length: MAX_CLASSES - 4 }, (_, index) => [`copy${index}`, { looksLike: "rogue" }]);
  const rules = rulesOf({ mode: "arena", ruleset: { classes: Object.fromEntries(added) } });
  const drawings = classNames(rules).map((name) => JSON.stringify(pathsOf(lookOf(rules, { class: name }))));
  expect(new Set(drawings).size).toBe(MAX_CLASSES);
});

test("a class that is named after a monster has the figure that it looks like", () => {
  const rules = rulesOf({ mode: "arena", ruleset: { classes: { troll: { looksLike: "knight" } } } });
  expect(lookOf(rules, { class: "troll" }).name).toBe("knight");
});
