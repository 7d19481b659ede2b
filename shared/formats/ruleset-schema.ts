import { z } from "zod";
import { ABILITY_NAMES, HERO_CLASSES } from "../content/heroes.ts";
import { BLAST_SHAPES, MONSTER_KINDS, TACTICS } from "../content/monsters.ts";
import { RELIC_NAMES } from "../content/relics.ts";
import { SHAPES, SKILL_NAMES } from "../content/skills.ts";
import { TERRAINS } from "../content/terrain.ts";
import { WEAPON_NAMES } from "../content/weapons.ts";
import { OBJECTIVE_SETTINGS } from "../modes/arena/objectives/all.ts";
import { MAX_DANGER, MAX_PACK } from "../modes/dungeon/plan.ts";
import { mapValues } from "../rules/kinds.ts";
import { schemaOfFields } from "./kind-schema.ts";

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
const wait = whole(0, 10_000);
const period = whole(1, 10_000);
const steps = whole(0, 12);
const points = decimal(0, 1000);
const share = decimal(0, 1);
const amount = whole(0, 100_000);
const growth = z.object({ base: amount, perLevel: whole(0, 1000), max: amount.optional() });
const hp = z.object({ base: whole(1, 1_000_000), perLevel: amount });
const hold = z.object({ away: wait, atHome: wait });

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
  respawn: z.object({ afterTicks: wait, shieldTicks: wait, switchCostsLevels: z.boolean().optional() }).nullable(),
  healing: z.object({ afterTicks: wait, everyTicks: period, share, upTo: share.optional() }).nullable(),
  thickets: z.object({ sightSteps: steps, revealTicks: period }).nullable().optional(),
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
  skill: z.enum(SKILL_NAMES).nullable(),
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

export const SKILL = z.object({
  title,
  summary: sentence,
  shape: z.object({ away: z.enum(SHAPES), atHome: z.enum(SHAPES) }),
  reach: z.object({ away: steps, atHome: steps }),
  damage: growth,
  splash: share,
  windupTicks: whole(1, 100),
  cooldownTicks: period,
  holdTicks: wait.optional(),
  pierces: z.boolean().optional(),
  leaves: z.object({ terrain: z.enum(TERRAINS), ticks: period }).optional(),
});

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
  summary: sentence,
  forSkill: z.enum(SKILL_NAMES).optional(),
  skill: SKILL.partial().optional(),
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
  mostRelics: whole(0, RELIC_NAMES.length),
  relics: z.record(z.enum(RELIC_NAMES), RELIC),
});

export const RULESET = z.object({
  name: title,
  settings: SETTINGS,
  classes: z.record(z.string(), CLASS),
  abilities: z.record(z.enum(ABILITY_NAMES), ABILITY),
  // Rules that were stored before a skill existed lack it.
  skills: z.partialRecord(z.enum(SKILL_NAMES), SKILL).nullable(),
  weapons: z.record(z.enum(WEAPON_NAMES), WEAPON),
  monsters: z.record(z.enum(MONSTER_KINDS), MONSTER).nullable(),
  dungeon: DUNGEON.optional(),
});
