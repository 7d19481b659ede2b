import { z } from "zod";
import { SKILLS } from "../content/class-skills.ts";
import { ABILITY_NAMES, HERO_CLASSES } from "../content/heroes.ts";
import { BLAST_SHAPES, MONSTER_KINDS, TACTICS } from "../content/monsters.ts";
import { DUNGEON_RELIC_NAMES, RELIC_NAMES } from "../content/relics.ts";
import type { Effect, EffectName } from "../content/skills.ts";
import { EFFECT_NAMES, GROUNDS, SHAPES } from "../content/skills.ts";
import { TERRAINS } from "../content/terrain.ts";
import { WEAPON_NAMES } from "../content/weapons.ts";
import { listed } from "../content/words.ts";
import { OBJECTIVE_SETTINGS } from "../modes/arena/objectives/all.ts";
import { MAX_DANGER, MAX_PACK } from "../modes/dungeon/plan.ts";
import type { HouseRules } from "../rules/house-rules.ts";
import { mapValues } from "../rules/kinds.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { hasClass, skillNamed } from "../rules/ruleset.ts";
import { schemaOfFields } from "./kind-schema.ts";
import { checkShape } from "./shape.ts";
import { quoted } from "./text.ts";

// What a ruleset may hold. The limits keep out what would break a match, such as a step that takes no time, and keep
// every number that follows from them within what a frame can carry.

function whole(least: number, most: number): z.ZodNumber {
  return z.number().int().min(least).max(most);
}

/** Frames carry factors with two decimals. */
function decimal(least: number, most: number): z.ZodNumber {
  return z.number().min(least).max(most).multipleOf(0.01);
}

const title = z.string().min(1).max(40);
const sentence = z.string().min(1).max(200);
/** One that is written from a list of effects can be long. */
const story = z.string().min(1).max(1500);
const wait = whole(0, 10_000);
const period = whole(1, 10_000);
const steps = whole(0, 12);
const points = decimal(0, 1000);
const share = decimal(0, 1);
const amount = whole(0, 100_000);
const growth = z.object({ base: amount, perLevel: whole(0, 1000), max: amount.optional() });
const hp = z.object({ base: whole(1, 1_000_000), perLevel: amount });
const hold = z.object({ away: wait, atHome: wait });
/** Whether a ruleset has one of this name is checked apart. */
const name = z.string().min(1).max(40);
/** Longer-lasting rock could shut a hero in for a large part of a match. */
const MOST_ROCK_TICKS = 100;
const MOST_EFFECTS = 8;

export const FACTOR = decimal(0, 10);
export const WEAPON = z.object({ name: title, damage: amount, reach: steps, cooldownTicks: period });

export const SETTINGS = z.object({
  stepTicks: whole(1, 100),
  roundTicks: whole(1, 100),
  contact: z.boolean(),
  rockStopsShots: z.boolean(),
  minBattleShare: share,
  holds: z.object({ ticks: z.object({ slam: hold, paralysis: hold }), immunityTicks: wait }).nullable(),
  maxLevel: whole(0, 100).nullable(),
  xpScale: whole(1, 1000),
  partyXp: z.object({ kill: growth, perLevel: whole(1, 10_000_000) }).optional(),
  killPoints: points,
  assistShare: share,
  startingWeapon: WEAPON.nullable(),
  onlyWeapon: z.enum(WEAPON_NAMES).nullable().optional(),
  onlyClass: name.nullable().optional(),
  respawn: z
    .object({
      afterTicks: wait,
      shieldTicks: wait,
      switchCostsLevels: z.boolean().optional(),
      randomClass: z.boolean().optional(),
    })
    .nullable(),
  fallenSkill: name.nullable().optional(),
  healing: z.object({ afterTicks: wait, everyTicks: period, share, upTo: share.optional() }).nullable(),
  thickets: z
    .object({ sightSteps: steps, revealTicks: period, allWoods: z.boolean().optional() })
    .nullable()
    .optional(),
  relics: z
    .object({ offers: whole(0, 10), chooseTicks: period })
    .nullable()
    .optional(),
  scatterSteps: steps.optional(),
  shiftGroundTicks: wait.optional(),
  heroSize: decimal(0.5, 1.5).optional(),
  // Rules that were stored before an objective existed lack its settings.
  ...mapValues(OBJECTIVE_SETTINGS, (fields) => schemaOfFields(fields).nullable().optional()),
});

export const CLASS = z.object({
  title: z.string().min(1).max(24),
  looksLike: z.enum(HERO_CLASSES),
  hp,
  home: z.enum(TERRAINS),
  homeFactor: FACTOR,
  homeBonus: FACTOR,
  abilities: z.array(z.enum(ABILITY_NAMES)).min(1).max(3),
  skill: name.nullable(),
  secondSkill: name.nullable().optional(),
});

export const ABILITY = z.object({
  title,
  summary: sentence,
  deals: z.enum(["flat", "shareOfHp", "shareOfRaw"]),
  power: growth,
  victimFactors: z.record(z.string(), FACTOR),
  killsBelow: growth.optional(),
  critical: z.object({ factor: FACTOR, cycle: whole(1, 100) }).optional(),
  lasting: z
    .object({ damage: growth, rounds: whole(1, 100), roundsAtHome: whole(1, 100), holds: z.boolean() })
    .optional(),
});

const hpAmount = z.union([amount, growth]);

const EFFECT_KEYS = z
  .strictObject({
    damage: hpAmount,
    heal: hpAmount,
    shield: wait,
    hold: wait,
    slow: wait,
    push: steps,
    pull: whole(0, 24),
    swap: z.boolean(),
    dash: z.boolean(),
    ground: z.enum(GROUNDS),
    holdTicks: wait,
    most: whole(1, 200),
    ticks: period,
    burns: hpAmount,
    slows: z.boolean(),
    clears: z.boolean(),
    behind: z.boolean(),
  })
  .partial();

/** The further keys that each effect may have. */
const OPTIONS: Readonly<Partial<Record<EffectName, readonly string[]>>> = {
  push: ["holdTicks"],
  pull: ["holdTicks", "most"],
  ground: ["ticks", "burns", "slows", "clears", "behind"],
};

function faultOf(effect: Effect): string | undefined {
  const [first, second] = EFFECT_NAMES.filter((one) => effect[one] !== undefined);
  const [key] = Object.keys(effect);
  const owners = EFFECT_NAMES.filter((one) => OPTIONS[one]?.includes(key ?? ""));
  if (!first && owners.length > 0) return `${key} is no effect by itself: put it in the { } of ${listed(owners, "or")}`;
  if (!first) return `an effect needs one of ${listed(EFFECT_NAMES, "or")}`;
  if (second) return `${first} and ${second} are two effects: write [{ ${first}: … }, { ${second}: … }]`;
  const options = effect.ground === "rock" ? ["ticks", "behind"] : (OPTIONS[first] ?? []);
  const stray = Object.keys(effect).find((other) => other !== first && !options.includes(other));
  const takes = options.length > 0 ? `only ${listed(options)}` : "no other key";
  if (stray) return `${stray} does not go with ${effect.ground === "rock" ? "rock" : first}, which takes ${takes}`;
  if (effect.ground === "rock" && (effect.ticks ?? 0) > MOST_ROCK_TICKS)
    return `rock may stand for at most ${MOST_ROCK_TICKS} ticks`;
  return undefined;
}

const EFFECT = EFFECT_KEYS.superRefine((effect, context) => {
  const message = faultOf(effect);
  if (message) context.addIssue({ code: "custom", message });
});

const SKILL = z.object({
  title,
  summary: story,
  shape: z.object({ away: z.enum(SHAPES), atHome: z.enum(SHAPES) }),
  reach: z.object({ away: steps, atHome: steps }),
  windupTicks: whole(1, 100),
  cooldownTicks: period,
  // A change to its `damage`, `holdTicks` or `leaves` may each add one to those that a file lists.
  effects: z
    .array(EFFECT)
    .min(1)
    .max(MOST_EFFECTS + 3),
  splash: share,
  pierces: z.boolean().optional(),
  standsStill: z.boolean().optional(),
  damage: growth,
  holdTicks: wait.optional(),
  leaves: z.object({ terrain: z.enum(TERRAINS), ticks: period }).optional(),
});

const EFFECTS = z.array(EFFECT).min(1).max(MOST_EFFECTS);

/** One shape or one reach stands for both grounds. Each group may say only a part. */
export const SKILL_CHANGES = z
  .strictObject({
    ...SKILL.shape,
    shape: z.union(
      [z.enum(SHAPES), SKILL.shape.shape.partial()],
      `must be ${listed(SHAPES, "or")}, or { away, atHome }`,
    ),
    reach: z.union([steps, SKILL.shape.reach.partial()], "must be a number of steps, or { away, atHome }"),
    damage: z.union([amount, growth.partial()], "must be a whole number, or { base, perLevel }"),
    leaves: SKILL.shape.leaves.unwrap().partial(),
    effects: EFFECTS,
    adds: EFFECTS,
    drops: z.array(z.enum(EFFECT_NAMES)).min(1).max(MOST_EFFECTS),
  })
  .partial();

const pack = z.array(z.enum(MONSTER_KINDS)).min(1).max(MAX_PACK);

const blast = z.object({
  name: title,
  shapes: z.array(z.enum(BLAST_SHAPES)).min(1).max(10),
  damage: growth,
  windupTicks: whole(1, 100),
  cooldownTicks: period,
});

export const MONSTER = z.object({
  title,
  entrance: sentence,
  tactic: z.enum(TACTICS),
  stepTicks: whole(1, 100),
  hp,
  weapon: WEAPON.extend({ damage: growth }),
  snareTicks: wait.optional(),
  regrowth: share.optional(),
  immovable: z.boolean().optional(),
  mends: z.object({ share, everyTicks: period }).optional(),
  blast: blast.optional(),
  rage: z.object({ below: share, cry: sentence, tactic: z.enum(TACTICS), blast, summons: pack }).optional(),
});

export const RELIC = z.object({
  title,
  summary: story,
  forSkill: name.optional(),
  skill: SKILL_CHANGES.optional(),
  stunTicks: wait.optional(),
  gathers: z.boolean().optional(),
  blesses: share.optional(),
  burns: growth.optional(),
  homeFollows: z.boolean().optional(),
  leech: share.optional(),
  thorns: FACTOR.optional(),
  hastenTicks: wait.optional(),
  fury: z.object({ below: share, bonus: FACTOR }).optional(),
  weapon: z.object({ reach: steps, factor: FACTOR }).optional(),
  sharesPotions: z.boolean().optional(),
  lures: z.boolean().optional(),
  wards: share.optional(),
  swiftTicks: wait.optional(),
  reaps: share.optional(),
});

const difficulty = z.object({ hp: decimal(0.01, 10), damage: FACTOR });
const danger = whole(0, MAX_DANGER);
const packs = z.array(pack).min(1).max(20);
const revival = z.object({ ticks: period, hpShare: decimal(0.01, 1) });

export const DUNGEON = z.object({
  difficulties: z.object({ easy: difficulty, normal: difficulty, hard: difficulty }),
  perExtraHero: z.object({ hp: FACTOR, damage: FACTOR }),
  danger: z.object({ most: danger, perFight: FACTOR, middleFrom: danger, deepFrom: danger }),
  packs: z.object({ shallow: packs, middle: packs, deep: packs }),
  potions: z.object({ heals: share, mostCarried: whole(0, 20), drunkBelow: share }),
  camps: z.object({ ticks: wait, heals: share }),
  revival: z.object({ inPeace: revival, inFight: revival }),
  mostRelics: whole(0, DUNGEON_RELIC_NAMES.length),
  relics: z.record(z.enum(DUNGEON_RELIC_NAMES), RELIC),
});

export const RULESET = z.object({
  name: title,
  settings: SETTINGS,
  classes: z.record(z.string(), CLASS),
  abilities: z.record(z.enum(ABILITY_NAMES), ABILITY),
  skills: z.record(z.string(), SKILL).nullable(),
  relics: z.partialRecord(z.enum(RELIC_NAMES), RELIC).optional(),
  weapons: z.record(z.enum(WEAPON_NAMES), WEAPON),
  monsters: z.record(z.enum(MONSTER_KINDS), MONSTER).nullable(),
  dungeon: DUNGEON.optional(),
});

const GIVEN_RELICS = z.record(z.string(), z.object({ skill: SKILL_CHANGES.optional() })).optional();
const GIVEN_SKILLS = z.object({
  skills: z.record(z.string(), SKILL_CHANGES).nullish(),
  relics: GIVEN_RELICS,
  dungeon: z.object({ relics: GIVEN_RELICS }).optional(),
});

/** For house rules that no file's reader has checked. Skills are worked out from them before the result is checked. */
export function checkSkillChanges(house: HouseRules, path: string): void {
  checkShape(path, GIVEN_SKILLS, house);
  for (const [skill, { shape, effects }] of Object.entries(house.skills ?? {})) {
    if (Object.hasOwn(SKILLS, skill) || (shape && effects)) continue;
    throw new RangeError(`${path}.skills: the new skill ${quoted(skill)} needs a shape and effects`);
  }
}

/** Throws on what the shape of some rules cannot say: that all which they name is in them. */
export function checkNames(rules: Ruleset, path: string): void {
  const { onlyClass, fallenSkill } = rules.settings;
  if (onlyClass && !hasClass(rules, onlyClass))
    throw new RangeError(`${path}.settings.onlyClass: there is no class ${quoted(onlyClass)}`);
  const used = [fallenSkill, ...Object.values(rules.classes).flatMap(({ skill, secondSkill }) => [skill, secondSkill])];
  const missing = rules.skills && used.find((skill) => skill && !skillNamed(rules, skill));
  if (missing) throw new RangeError(`${path}.skills: the skill ${quoted(missing)} is missing`);
}
