// The YAML files, for an editor to check and complete. Their readers also forgive letter case and some other spellings.

import { z } from "zod";
import { SKILL_NAMES } from "../../../shared/content/class-skills.ts";
import { HERO_CLASSES } from "../../../shared/content/heroes.ts";
import { LOOKS } from "../../../shared/content/looks.ts";
import { MONSTER_KINDS } from "../../../shared/content/monsters.ts";
import { TERRAINS } from "../../../shared/content/terrain.ts";
import { WEAPON_NAMES } from "../../../shared/content/weapons.ts";
import {
  DUNGEON_KEYS,
  MAX_DESCRIPTION_LENGTH,
  MAX_NAME_LENGTH,
  MAX_THINGS,
  ROOM_KEYS,
} from "../../../shared/formats/dungeon.ts";
import { fileSchema } from "../../../shared/formats/ruleset.ts";
import { MAX_DANGER, MAX_PACK, MAX_ROOMS } from "../../../shared/modes/dungeon/plan.ts";
import { DIRECTION_WORDS } from "../../../shared/rules/grid.ts";
import { accepted, forEachNode } from "./json-schema.ts";

/** Stands for every class or skill that a file may add. */
const ADDED = "*";

export function houseRulesSchema() {
  const schema = accepted(fileSchema([...HERO_CLASSES, ADDED], [...SKILL_NAMES, ADDED]));
  forEachNode(schema, (node) => {
    // Validators divide in floats, and would refuse 1.15.
    delete node.multipleOf;
    if (node.type === "null") Object.assign(node, { type: ["null", "string"], enum: [null, "none"] });
    // A schema cannot say that a name must be a key elsewhere in the file. An editor still offers the built-in ones.
    if (node.enum?.includes(ADDED)) {
      node.examples = node.enum.filter((name) => name !== ADDED);
      delete node.enum;
    }
    if (node.type === "boolean") Object.assign(node, { type: ["boolean", "string"], enum: [true, false, "yes", "no"] });
    if (node.type !== "object") return;
    delete node.required;
    const { [ADDED]: added = false, ...properties } = node.properties;
    Object.assign(node, { properties, additionalProperties: added });
  });
  schema.properties.classes.additionalProperties.required = ["looksLike"];
  schema.properties.skills.additionalProperties.required = ["shape", "effects"];
  return schema;
}

/** The reader's own keys, each with its schema. A key that has none here stops the generation. */
function keyed(keys, schemas) {
  const missing = keys.filter((key) => !schemas[key]);
  if (missing.length > 0) throw new Error(`Add ${missing.join(" and ")} to ${import.meta.url}`);
  return z.strictObject(Object.fromEntries(keys.map((key) => [key, schemas[key]])));
}

export function dungeonSchema() {
  const omissible = (schema) => z.union([schema, z.literal([null, "none"])]).optional();
  const name = z.string().min(1).max(MAX_NAME_LENGTH);
  const id = z.union([name, z.number()]);
  const flag = omissible(z.union([z.boolean(), z.enum(["yes", "no"])]));
  const count = (most) => omissible(z.int().min(0).max(most));
  const sides = Object.entries(DIRECTION_WORDS).flat();
  const bySide = (value) =>
    omissible(z.strictObject(Object.fromEntries(sides.map((side) => [side, omissible(value)]))));
  const room = keyed(ROOM_KEYS, {
    id,
    name,
    description: z.string().min(1).max(MAX_DESCRIPTION_LENGTH),
    exits: bySide(id.describe('The id of a room, or "exit" for the way out.')),
    terrain: omissible(z.enum(TERRAINS)),
    occupied: flag,
    monster: omissible(z.enum(MONSTER_KINDS)),
    dark: flag,
    traps: count(MAX_THINGS),
    treasure: count(MAX_THINGS),
    potions: count(MAX_THINGS),
    torches: count(MAX_THINGS),
    weapon: omissible(z.enum(WEAPON_NAMES.flatMap((weapon) => [weapon, weapon.toLowerCase()]))),
    look: omissible(z.enum(LOOKS)),
    monsters: omissible(z.array(z.enum(MONSTER_KINDS)).min(1).max(MAX_PACK)),
    danger: count(MAX_DANGER),
    key: omissible(name),
    locks: bySide(name.describe("The name of the key that opens it.")),
    camp: flag,
    relics: flag,
  });
  const rooms = z.array(room).min(1).max(MAX_ROOMS);
  return accepted(keyed(DUNGEON_KEYS, { name: omissible(name), start: omissible(id), rooms }));
}
