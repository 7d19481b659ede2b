import { z } from "zod";
import type { AngelRules } from "../../content/angels.ts";
import { ANGEL_TABLES, CLASSIC_STATE, SCENARIO } from "../../modes/classic/fields.ts";
import type { Scenario } from "../../modes/classic/scenario.ts";
import { ALL_TABLES, WORLD_FIELDS } from "../../modes/declarations.ts";
import { DUNGEON_PLAN, DUNGEON_STATE } from "../../modes/dungeon/fields.ts";
import type { Dungeon } from "../../modes/dungeon/plan.ts";
import { record } from "../../rules/kinds.ts";
import { hasClass } from "../../rules/ruleset.ts";
import { MODE_NAMES, type ModeName, RULES_VERSION, type World } from "../../rules/world.ts";
import { schemaOf, schemaOfFields, schemaOfRow } from "../kind-schema.ts";
import { checkNames, RULESET } from "../ruleset-schema.ts";
import { checkShape } from "../shape.ts";
import { upgradeWorld } from "./upgrades.ts";

export const STORED_DUNGEON: z.ZodType<Dungeon> = schemaOf(record(DUNGEON_PLAN));
export const STORED_SCENARIO: z.ZodType<Scenario> = schemaOf(record(SCENARIO));

const int = z.int();
const angelRules: z.ZodType<AngelRules> = schemaOf(record(ANGEL_TABLES));

/** What each mode keeps in a world beside the rest. */
const MODE_STATES: Readonly<Record<ModeName, z.ZodType>> = {
  arena: z.object({}),
  classic: schemaOfRow(CLASSIC_STATE).extend({ rules: z.object({ angels: angelRules.optional() }) }),
  dungeon: z.object({ dungeon: schemaOfRow(DUNGEON_STATE), rules: z.object({ dungeon: z.object({}) }) }),
};

const HEADER = z.object({
  version: int.min(1).max(RULES_VERSION, "is from a newer Tilefray").optional(),
  mode: z.enum(MODE_NAMES),
});

const TABLES = Object.entries(ALL_TABLES).flatMap(([name, { row, isStored }]) =>
  isStored ? [[name, z.array(schemaOfRow(row).extend({ id: int }))] as const] : [],
);

const WORLD = schemaOfFields(WORLD_FIELDS).extend({
  ...Object.fromEntries(TABLES),
  rules: RULESET,
  firstVersion: int.min(1),
  tick: int.min(0),
});

/** What the kinds of the fields cannot say. */
function checkSense({ rules, rooms, units, departures }: World): void {
  if (rooms.length === 0) throw new RangeError("world.rooms: there is none");
  checkNames(rules, "world.rules");
  const classes = [...units, ...departures.map(({ hero }) => hero)].flatMap((unit) => [unit.class, unit.nextClass]);
  if (classes.some((name) => name && !hasClass(rules, name)))
    throw new RangeError("world.units: one has a class that the rules lack");
}

/** A stored world of this release or an earlier one, upgraded in place and checked. It throws on anything else. */
export function restoreWorld(stored: unknown): World {
  checkShape("world", HEADER, stored);
  const world = stored as World;
  upgradeWorld(world);
  checkShape("world", WORLD, world);
  checkSense(world);
  checkShape("world", MODE_STATES[world.mode], world);
  return world;
}
