import { expect, test } from "vitest";
import { withSummaries } from "../../../shared/content/summaries.ts";
import { createWorld, formatRuleset, step } from "../../../shared/index.ts";
import { rulesOf } from "../../../shared/match/setup.ts";
import { MODE_NAMES } from "../../../shared/rules/world.ts";
import { readFixture } from "../../released/second-release.ts";

const entryAt = (rules, path) => path.split(".").reduce((table, key) => table[key], rules);
const houseRules = (path, changes) => path.split(".").reduceRight((inner, key) => `{ ${key}: ${inner} }`, changes);

test.each(MODE_NAMES)("every summary in %s is what its own numbers say", (mode) => {
  const rules = rulesOf({ mode });
  expect(rules).toEqual(withSummaries(rules));
});

test.each([
  ["abilities.execute", "{ killsBelow: { base: 60 } }", "Finishes off a victim below 60% HP."],
  ["abilities.execute", "{ killsBelow: { base: 60, max: 10 } }", "Finishes off a victim below 10% HP."],
  ["abilities.execute", "{ killsBelow: { base: 0 } }", "A plain hit."],
  ["abilities.backstab", "{ critical: { cycle: 5 } }", "One in 5 is critical on home ground."],
  ["abilities.backstab", "{ critical: { factor: 0.5 } }", "A plain hit."],
  ["abilities.deflect", "{ power: { base: 0 } }", "It does nothing under these rules."],
  ["skills.meteor", "{ leaves: { terrain: woods } }", "A cross of tiles that hurts enemies and leaves Woods ground."],
  ["skills.charge", "{ holdTicks: 0 }", "A line that hurts enemies, throws them back and carries you to its end."],
  ["dungeon.relics.wolfPelt", "{ fury: { below: 0.2, bonus: 2 } }", "Below 20% HP your blows deal 200% more."],
  ["dungeon.relics.hawkFeather", "{ weapon: { reach: 1, factor: 1 } }", "Any weapon of yours reaches 1 step further."],
  ["dungeon.relics.warBanner", "{ lures: no, wards: 0.1 }", "10% of each strike on you heals at once."],
  ["dungeon.relics.lovingCup", "{ sharesPotions: no }", "It does nothing under these rules."],
  ["dungeon.relics.barbedHook", "{ forSkill: swap }", "Your Swap stuns, which breaks off a marked blast."],
  ["abilities.slam", "{ summary: Bonk., power: { base: 1 } }", "Bonk."],
])("%s with %s says: %s", (path, changes, summary) => {
  expect(entryAt(rulesOf({ mode: "dungeon", ruleset: houseRules(path, changes) }), path).summary).toBe(summary);
});

test("a relic's summary follows the title and the numbers of its skill", () => {
  const { dungeon } = rulesOf({ mode: "dungeon", ruleset: "skills: { charge: { title: Rush, cooldownTicks: 5 } }" });
  expect(dungeon.relics.ploughshare.summary).toBe("Your Rush is ready later and leaves Land ground.");
});

test("the longest summary that rules can lead to is allowed", () => {
  const ruleset = `skills: { hook: { title: ${"h".repeat(40)} } }
dungeon:
  relics:
    longChain: { skill: { reach: { away: 11, atHome: 12 } } }
    lodestone: { forSkill: hook, skill: { shape: { away: cross } } }
    fallenStar: { forSkill: hook, skill: { shape: { away: cross }, reach: { away: 11, atHome: 12 } } }`;
  expect(rulesOf({ mode: "dungeon", ruleset }).dungeon.relics.longChain.summary).toContain("11 steps (12 at home)");
});

/** What one battle on Land leaves on a Wizard, who is attacked with only this ability. */
function aftermathOf(mode, house, ability, home) {
  const ruleset = `${house}\nclasses: { knight: { abilities: [${ability}], home: ${home} }, wizard: { hp: { base: 99999 } } }`;
  const heroes = ["knight", "wizard"].map((name, index) => ({ id: index + 1, name, class: name }));
  const world = createWorld({ mode, seed: 1, ruleset, heroes });
  world.rooms[0].tiles = world.rooms[0].tiles.map((row) => "L".repeat(row.length));
  for (const unit of world.units) Object.assign(unit, { row: 0, col: 0, shieldedUntil: 0 });
  step(world, []);
  const { heldUntil, effect } = world.units[1];
  const { summary } = world.rules.abilities[ability];
  return { summary, heldTicks: Math.max(0, heldUntil - world.tick - 1), hurts: effect?.damage > 0 };
}

test.each([
  "",
  "settings: { holds: none }",
  "settings: { holds: { ticks: { slam: { away: 0, atHome: 0 }, paralysis: { away: 9, atHome: 3 } } } }",
  "settings: { holds: { ticks: { slam: { away: 0 }, paralysis: { atHome: 0 } } } }",
  "abilities: { slam: { lasting: { holds: no, damage: { base: 9 } } }, ignite: { lasting: { holds: yes } } }",
  "abilities: { ignite: { lasting: { damage: { base: 0, perLevel: 0 } } } }",
])("what a summary says of holding and hurting is what a battle does, under the rules '%s'", (house) => {
  for (const mode of ["arena", "classic"]) {
    for (const ability of ["slam", "paralysis", "ignite", "fireblast"]) {
      const [atHome, away] = ["land", "woods"].map((home) => aftermathOf(mode, house, ability, home));
      const says = (words) => atHome.summary.includes(words);
      const what = `${mode}: ${atHome.summary}`;
      expect(says("Goes on hurting"), what).toBe(atHome.hurts);
      expect(says("Holds") && !says("not on home ground"), what).toBe(atHome.heldTicks > 0);
      expect(says("Holds") && !says("victim on home ground"), what).toBe(away.heldTicks > 0);
      expect(says("longer on home ground"), what).toBe(away.heldTicks > 0 && atHome.heldTicks > away.heldTicks);
    }
  }
});

test.each([
  [
    "today",
    () => formatRuleset(rulesOf({ mode: "arena", ruleset: "abilities: { backstab: { critical: { cycle: 3 } } }" })),
  ],
  ["by the second release", () => readFixture("arena-rules.yaml")],
])("a whole file that was printed %s and then edited brings no stale summary", (_when, print) => {
  const { abilities } = rulesOf({ mode: "arena", ruleset: print().replace("cycle: 3", "cycle: 7") });
  expect(abilities.backstab.summary).toBe("One in 7 is critical on home ground.");
  expect(abilities.fireblast.summary).toBe("A plain hit.");
});

test("an author's summary survives being printed", () => {
  const rules = rulesOf({ mode: "arena", ruleset: "skills: { hook: { summary: Get over here. } }" });
  expect(rulesOf({ mode: "arena", ruleset: formatRuleset(rules) })).toEqual(rules);
});

test("a monster that house rules have changed is not introduced as the built-in one", () => {
  const ruleset = `monsters:
  troll: { regrowth: 0 }
  goblin: { title: Kobold }
  imp: { tactic: charge, entrance: Here it comes. }
  spider: { stepTicks: 3 }
  guardian: { rage: { summons: [imp] } }`;
  const { troll, goblin, imp, spider, guardian } = rulesOf({ mode: "dungeon", ruleset }).monsters;
  expect([troll.entrance, goblin.entrance, imp.entrance, guardian.rage.cry]).toEqual([
    "The troll turns toward you.",
    "The kobold turns toward you.",
    "Here it comes.",
    "The guardian roars for help.",
  ]);
  expect(spider.entrance).toBe(rulesOf({ mode: "dungeon" }).monsters.spider.entrance);
});
