import fc from "fast-check";
import { expect, test } from "vitest";
import { GROUNDS, SHAPES } from "../../../shared/content/skills.ts";
import { createWorld, formatRuleset, parseRuleset } from "../../../shared/index.ts";
import { rulesOf } from "../../../shared/match/setup.ts";
import { OBJECTIVE_NAMES } from "../../../shared/modes/arena/objectives/all.ts";
import { MODE_NAMES } from "../../../shared/rules/world.ts";
import { readFixture } from "../../released/second-release.ts";
import { playChecked } from "../checked-match.ts";
import { botsOf, ground, only } from "../stage.ts";

const EFFECTS = "[{ damage: 500 }, { push: 2 }, { hold: 4 }, { ground: desert, ticks: 50 }]";
const GUST = `skills:
  gust:
    title: Gust
    shape: line        # or { away: line, atHome: square }
    reach: 5
    windupTicks: 8
    cooldownTicks: 40
    effects: ${EFFECTS}
classes:
  zephyr: { looksLike: wizard, skill: gust }
`;

const arenaWith = (ruleset, objective) => rulesOf({ mode: "arena", objective, ruleset });

test.each([
  ["arena", "gust"],
  ["arena", "constructor"],
  ["dungeon", "gust"],
])("in the %s a bot casts a skill called %s that house rules add", (mode, name) => {
  const heroes = botsOf(2).map((hero) => ({ ...hero, class: "zephyr" }));
  const world = createWorld({ mode, seed: 3, seats: 2, ruleset: GUST.replaceAll("gust", name), heroes });
  expect(only("skillHit", playChecked(world, 250), { skill: name })).not.toEqual([]);
  expect(world.rules.skills[name].summary).toBe(
    "A line that hurts enemies, throws them 2 tiles back, holds them and leaves Desert ground.",
  );
});

test.each(OBJECTIVE_NAMES)(
  "the rules of %s with a new skill are printed as a file that gives them again",
  (objective) => {
    const rules = arenaWith(GUST, objective);
    expect(arenaWith(formatRuleset(rules), objective)).toEqual(rules);
  },
);

test("one file may hold the settings of every objective, and each match takes its own", () => {
  const file =
    "settings: { banner: { captures: 5 }, last-stand: { rounds: 2 }, turf: { finalFactor: 9 }, fallenSkill: haunt }";
  expect(arenaWith(file, "banner").settings).toMatchObject({ banner: { captures: 5 }, turf: null, shrine: null });
  expect(arenaWith(file, "last-stand").settings["last-stand"].rounds).toBe(2);
  for (const mode of MODE_NAMES) expect(rulesOf({ mode, ruleset: file }).settings.banner).toBeNull();
});

test("a relic can be given to a new skill, and can have its reach changed on one ground only", () => {
  const { relics } = arenaWith(`${GUST}relics: { longLance: { forSkill: gust, skill: { reach: { atHome: 12 } } } }`);
  expect(relics.longLance.summary).toMatch(/^Your Gust reaches \d+ steps \(12 at home\)/);
});

test("the keys of a file that the second release printed keep their meaning", () => {
  const edited = String(readFixture("arena-rules.yaml")).replace("holdTicks: 0", "holdTicks: 7");
  const { charge, meteor, hook } = arenaWith(edited).skills;
  expect(charge).toMatchObject({ splash: 0.17, windupTicks: 5, reach: { away: 4, atHome: 6 } });
  expect(charge.effects).toContainEqual({ damage: { base: 1750, perLevel: 110 } });
  expect(charge.effects).toContainEqual(expect.objectContaining({ push: expect.any(Number), holdTicks: 12 }));
  expect(meteor.effects).toContainEqual(expect.objectContaining({ ground: "volcanic", ticks: 40 }));
  expect(hook.effects).toContainEqual(expect.objectContaining({ pull: expect.any(Number), holdTicks: 7 }));
  for (const mode of MODE_NAMES) rulesOf({ mode, ruleset: String(readFixture("rules.yaml")) });
});

test.each([
  [EFFECTS, "[swap]", 8, /an effect is a name and a value: write \{ swap: yes \}/],
  [EFFECTS, "[push 3]", 8, /write \{ push: 3 \}/],
  [EFFECTS, "[{ dash: 3 }]", 8, /dash takes no number.*write \{ dash: yes \}/],
  [EFFECTS, "[{ dash }]", 8, /dash needs a value/],
  [
    EFFECTS,
    "[{ damage: 500, push: 2 }]",
    8,
    /damage and push are two effects: write \[\{ damage: … \}, \{ push: … \}\]/,
  ],
  [EFFECTS, "\n      - damage: 500\n      - psuh: 2", 10, /there is no effect "psuh".*the nearest is "push"/],
  [EFFECTS, "[{ stun: 4 }]", 8, /there is no effect "stun"; the effects are damage, heal/],
  [EFFECTS, "{ damage: 500 }", 8, /must be a list, such as \[\{ damage: 500 \}/],
  [EFFECTS, "[]", 8, /is empty/],
  [EFFECTS, "[{ ground: desert }, { ticks: 50 }]", 8, /ticks is no effect by itself: put it in the \{ \} of ground/],
  [EFFECTS, "[{ hold: 4, ticks: 5 }]", 8, /ticks does not go with hold, which takes no other key/],
  [EFFECTS, "[{ damage: { base: 5 } }]", 8, /damage needs both base and perLevel/],
  [EFFECTS, "[{ ground: rock, ticks: 500 }]", 8, /rock may stand for at most 100 ticks/],
  ["desert", "lava", 8, /ground must be land, volcanic, woods, desert, thicket or rock, not "lava"/],
  ["push: 2", "push: -2", 8, /push must be a whole number from 0 to 12/],
  [`effects: ${EFFECTS}`, "damage: 700", 8, /damage is an effect: write effects: \[\{ damage: 700 \}\]/],
  [`effects: ${EFFECTS}`, "", 2, /the new skill "gust" needs "effects"/],
  ["shape: line", "", 2, /the new skill "gust" needs "shape"/],
  ["shape: line", "shape: circle", 4, /shape must be run, line, .* not "circle"/],
  ["cooldownTicks", "cooldown", 7, /the nearest is "cooldownTicks"/],
  ["skill: gust", "skill: gsut", 10, /classes.zephyr.skill must be .*the nearest is "gust"/],
  ["classes:", "relics: { hourglas: { hastenTicks: 1 } }\nclasses:", 9, /the nearest is "hourglass"/],
  ["classes:", "relics: none\nclasses:", 9, /write settings: \{ relics: none \}/],
])("a skill with %s written as %j is refused at line %i", (right, wrong, line, message) => {
  expect(parseRuleset(GUST.replace(right, wrong)).error).toEqual({ line, message: expect.stringMatching(message) });
});

test.each([
  [{ shape: "line", effects: ["swap"] }, /rules.skills.gust.effects.0: .*expected object/],
  [{ shape: "line", effects: [{ damage: 5, push: 2 }] }, /effects.0: damage and push are two effects/],
  [{ shape: "line", effects: [{ stun: 4 }] }, /effects.0: .*"stun"/],
  [{ shape: "circle", effects: [{ push: 2 }] }, /rules.skills.gust.shape: must be run, line/],
  [{ shape: "line", effects: [{ push: 2 }], cooldown: 5 }, /rules.skills.gust: .*"cooldown"/],
  [{ damage: 500 }, /the new skill "gust" needs a shape and effects/],
])("a program that gives the skill %j is told what is wrong", (gust, message) => {
  expect(() => arenaWith({ skills: { gust } })).toThrow(message);
});

const ends = (least, most) => fc.constantFrom(least, most);
const amount = fc.constantFrom(0, 300, { base: 100_000, perLevel: 1000 });
const anyEffect = fc.oneof(
  ...[
    { damage: amount },
    { heal: amount },
    { shield: ends(1, 10_000) },
    { hold: ends(0, 10_000) },
    { slow: ends(0, 10_000) },
    { push: ends(1, 12), holdTicks: ends(0, 10_000) },
    { pull: ends(1, 24), most: ends(1, 200) },
    { swap: fc.boolean() },
    { dash: fc.boolean() },
    { ground: fc.constant("rock"), ticks: ends(1, 100), behind: fc.boolean() },
    {
      ground: fc.constantFrom(...GROUNDS.filter((name) => name !== "rock")),
      ticks: ends(1, 10_000),
      burns: amount,
      slows: fc.boolean(),
      clears: fc.boolean(),
      behind: fc.boolean(),
    },
  ].map((fields) => fc.record(fields)),
);
const anySkill = fc.record({
  shape: fc.record({ away: fc.constantFrom(...SHAPES), atHome: fc.constantFrom(...SHAPES) }),
  reach: fc.constantFrom(0, 3, 12),
  windupTicks: ends(1, 3),
  cooldownTicks: ends(1, 9),
  effects: fc.array(anyEffect, { minLength: 1, maxLength: 8 }),
});
const anyGame = fc.constantFrom(
  { mode: "dungeon", dungeon: undefined, rooms: 5 },
  ...OBJECTIVE_NAMES.flatMap((objective) =>
    [3, 8].map((side) => ({ mode: "arena", objective, map: ground("T", side, side) })),
  ),
);

test("any skills that a file can hold make a match that can be played, sent and stored", () => {
  fc.assert(
    fc.property(anyGame, anySkill, anySkill, (game, one, two) => {
      const own = { looksLike: "knight", skill: "one", secondSkill: "two" };
      const settings = { fallenSkill: "two", respawn: { afterTicks: 5, shieldTicks: 0 } };
      const ruleset = JSON.stringify({ settings, skills: { one, two }, classes: { own } });
      const heroes = botsOf(4).map((hero) => ({ ...hero, class: "own" }));
      const castsAt = (tick) =>
        heroes.map(({ id }) => ({
          type: "skill",
          unit: id,
          slot: 1 + (tick % 2),
          row: (id * tick) % 9,
          col: tick % 7,
        }));
      const visits = Array.from({ length: 50 }, (_, tick) => castsAt(tick));
      playChecked(createWorld({ ...game, seed: 1, ruleset, heroes }), visits.length, visits);
    }),
    { numRuns: 15 },
  );
});
