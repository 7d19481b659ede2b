import { z } from "zod";
import { ANGEL_NAMES, type AngelRules } from "../content/angels.ts";
import { BOT_LEVELS } from "../content/bot-levels.ts";
import { DIFFICULTIES } from "../content/difficulties.ts";
import { ABILITY_NAMES, HERO_CLASSES } from "../content/heroes.ts";
import { LOOKS } from "../content/looks.ts";
import { MONSTER_KINDS } from "../content/monsters.ts";
import { RELIC_NAMES } from "../content/relics.ts";
import { SKILL_NAMES } from "../content/skills.ts";
import { TERRAINS } from "../content/terrain.ts";
import type { Scenario } from "../modes/classic/scenario.ts";
import type { Dungeon, RoomPlan } from "../modes/dungeon/plan.ts";
import type { DungeonState } from "../modes/dungeon/state.ts";
import { DIRECTIONS } from "../rules/grid.ts";
import { hasClass } from "../rules/ruleset.ts";
import type { Cast, ModeName, Unit, World } from "../rules/world.ts";
import { ITEM_KINDS, MODE_NAMES, RULES_VERSION } from "../rules/world.ts";
import { RULESET } from "./ruleset-schema.ts";
import { checkShape } from "./shape.ts";
import { upgradeWorld } from "./upgrades.ts";

const int = z.int();
const direction = z.enum(DIRECTIONS);
const monsterKind = z.enum(MONSTER_KINDS);
const relics = z.array(z.enum(RELIC_NAMES));
const tile = { row: int, col: int };
const place = { room: int, ...tile };
const tiles = z.array(z.string());
const markedTiles = z.array(z.tuple([int, int]));
const thing = z.object({ ...place, kind: z.enum(ITEM_KINDS), name: z.string() });
const item = thing.extend({ id: int });
const ability = z.enum(ABILITY_NAMES);
const effect = z.object({ ability, caster: int, damage: int, pulsesLeft: int, pulseAt: int });

const unit: z.ZodType<Unit> = z.object({
  id: int,
  name: z.string(),
  class: z.string().nullable(),
  monster: monsterKind.nullable(),
  team: int,
  bot: z.boolean(),
  botLevel: z.enum(BOT_LEVELS),
  player: z.string().nullable(),
  isSuccessor: z.boolean(),
  ...place,
  hp: int,
  maxHp: int,
  xp: int,
  level: int,
  weapon: z.object({ name: z.string(), damage: int, reach: int, cooldownTicks: int }).nullable(),
  battles: int,
  boosted: z.partialRecord(ability, z.record(z.string(), z.number())).optional(),
  effect: effect.nullable(),
  hurtBy: z.array(z.tuple([int, int])),
  woundedBy: int,
  woundedAt: int,
  potions: int,
  torch: z.boolean(),
  relics,
  offer: relics,
  heading: direction.nullable(),
  route: z.array(direction),
  goal: z.object(tile).nullable(),
  seq: int,
  nextClass: z.string().nullable(),
  stepAt: int,
  battleAt: int,
  strikeAt: int,
  skillAt: int,
  claimUntil: int,
  healAt: int,
  respawnAt: int,
  heldUntil: int,
  immuneUntil: int,
  shieldedUntil: int,
  points: z.number(),
  kills: int,
  deaths: int,
});

const cast: z.ZodType<Cast> = z.object({
  id: int,
  skill: z.enum(SKILL_NAMES),
  ...place,
  tiles: markedTiles,
  atHome: z.boolean(),
  landsAt: int,
});

const roomPlan: z.ZodType<RoomPlan> = z.object({
  name: z.string(),
  description: z.string(),
  terrain: z.enum(TERRAINS),
  exits: z.partialRecord(direction, int.or(z.literal("exit"))),
  occupied: z.boolean(),
  monster: monsterKind.nullable(),
  dark: z.boolean(),
  traps: int,
  treasure: int,
  potions: int,
  torches: int,
  weapon: z.string().nullable(),
  look: z.enum(LOOKS).optional(),
  monsters: z.array(monsterKind).optional(),
  danger: int.optional(),
  key: z.string().optional(),
  locks: z.partialRecord(direction, z.string()).optional(),
  camp: z.boolean().optional(),
  relics: z.boolean().optional(),
});

export const STORED_DUNGEON: z.ZodType<Dungeon> = z.object({ name: z.string(), start: int, rooms: z.array(roomPlan) });

const visits = z.array(z.array(z.object({ angel: z.enum(ANGEL_NAMES), ...tile })));
const byClass = z.record(z.enum(HERO_CLASSES), int).optional();

const angelRules: z.ZodType<AngelRules> = z.object({
  kinds: z.record(
    z.enum(ANGEL_NAMES),
    z.object({
      verb: z.enum(["helped", "hit"]),
      boost: byClass,
      hp: byClass,
      xp: byClass,
      fate: z.enum(["revives", "promotes", "kills"]).optional(),
    }),
  ),
  strategies: z.record(
    z.enum(HERO_CLASSES),
    z.object({
      lower: int,
      upper: int,
      attack: z.object({ pays: int.min(1), boost: int }),
      defence: z.object({ gains: int.min(1), boost: int }),
    }),
  ),
  fixedFactors: z.partialRecord(ability, z.string()),
});

export const STORED_SCENARIO: z.ZodType<Scenario> = z.object({
  tiles,
  heroes: z.array(z.object({ ...tile, class: z.enum(HERO_CLASSES) })),
  rounds: z.array(z.string()),
  angels: visits.optional(),
});

const dungeon: z.ZodType<DungeonState> = z.object({
  name: z.string().optional(),
  plans: z.array(roomPlan),
  chambers: z.array(
    z.object({
      id: int,
      plan: int,
      ground: tiles,
      unseenItems: z.array(thing),
      lurkers: z.array(z.object({ ...place, kind: monsterKind })),
      asleep: z.object({ items: z.array(item), monsters: z.array(unit) }),
      visitors: z.array(int),
      enraged: z.array(int),
      isWon: z.boolean(),
    }),
  ),
  awake: z.array(int),
  difficulty: z.enum(DIFFICULTIES),
  keys: z.array(z.string()),
  marks: z.array(
    z.object({ id: int, name: z.string(), room: int, tiles: markedTiles, damage: int, markedAt: int, landsAt: int }),
  ),
  xp: int,
  relicsWon: int,
});

/** What each mode keeps in a world beside the rest. */
const MODE_STATES: Readonly<Record<ModeName, z.ZodType>> = {
  arena: z.object({}),
  classic: z.object({
    rules: z.object({ angels: angelRules.optional() }),
    script: z.array(z.string()).nullish(),
    visits: visits.optional(),
    keptEffects: z.record(z.string(), effect.nullable()).optional(),
  }),
  dungeon: z.object({ dungeon, rules: z.object({ dungeon: z.object({}) }) }),
};

const HEADER = z.object({
  version: int.min(1).max(RULES_VERSION, "is from a newer Tilefray").optional(),
  mode: z.enum(MODE_NAMES),
});

const WORLD: z.ZodType<Omit<World, "version" | "mode" | "settings">> = z
  .object({
    firstVersion: int.min(1),
    rules: RULESET,
    random: int,
    tick: int.min(0),
    endsAt: int.nullable(),
    over: z.boolean(),
    rooms: z.array(z.object({ id: int, tiles })).min(1),
    units: z.array(unit),
    items: z.array(item),
    shrines: z.array(z.object({ id: int, ...place, opensAt: int, closesAt: int })),
    casts: z.array(cast),
    patches: z.array(z.object({ id: int, ...place, terrain: z.enum(TERRAINS), endsAt: int })),
    teams: z.array(z.object({ id: int, points: int })),
    departures: z.array(z.object({ hero: unit, leftAt: int, isVacant: z.boolean() })),
    entrants: int,
    nextUnitId: int,
    nextItemId: int,
  })
  .refine(
    ({ rules, units, departures }) =>
      [...units, ...departures.map(({ hero }) => hero)].every((one) =>
        [one.class, one.nextClass].every((name) => !name || hasClass(rules, name)),
      ),
    {
      path: ["units"],
      error: "one has a class that the rules lack",
    },
  );

/** A stored world of this release or an earlier one, upgraded in place and checked. It throws on anything else. */
export function restoreWorld(stored: unknown): World {
  checkShape("world", HEADER, stored);
  const world = stored as World;
  upgradeWorld(world);
  checkShape("world", WORLD, world);
  checkShape("world", MODE_STATES[world.mode], world);
  return world;
}
