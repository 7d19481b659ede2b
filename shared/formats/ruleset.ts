import { Document, isCollection, isMap, isPair, visit } from "yaml";
import { z } from "zod";
import { ABILITIES, ABILITY_NAMES, HERO_CLASSES } from "../content/heroes.ts";
import type { MonsterKind } from "../content/monsters.ts";
import { MONSTER_KINDS, MONSTERS } from "../content/monsters.ts";
import type { RelicName } from "../content/relics.ts";
import { RELIC_NAMES, RELICS } from "../content/relics.ts";
import { SKILL_NAMES, SKILLS } from "../content/skills.ts";
import { withSummaries } from "../content/summaries.ts";
import { WEAPON_NAMES } from "../content/weapons.ts";
import { listed } from "../content/words.ts";
import type { HouseRules } from "../rules/house-rules.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { classNames } from "../rules/ruleset.ts";
import { nearestSpelling } from "./nearest.ts";
import { ABILITY, CLASS, DUNGEON, FACTOR, MONSTER, RELIC, RULESET, SETTINGS, SKILL, WEAPON } from "./ruleset-schema.ts";
import type { Parsed } from "./text.ts";
import { quoted } from "./text.ts";
import { isBlank, partOf } from "./yaml-schema.ts";
import type { Tree } from "./yaml-tree.ts";
import { parseYaml, Refusal } from "./yaml-tree.ts";
import { fieldsOf, textOf } from "./yaml-values.ts";

export const MAX_RULESET_BYTES = 64 * 1024;
export const MAX_CLASSES = 12;

/** It starts with a letter because JavaScript would move a key that is a number to the front. */
const CLASS_KEY = /^\p{L}[\p{L}\p{M}\p{N} _'-]{0,19}$/u;

export function parseRuleset(file: Uint8Array | string): Parsed<HouseRules> {
  return parseYaml(file, { what: "a house-rules file", maxBytes: MAX_RULESET_BYTES }, houseRulesOf);
}

/** The whole of some rules, as a house-rules file. */
export function formatRuleset(rules: Ruleset): string {
  const tables = Object.fromEntries(Object.entries(rules).filter(([, table]) => table));
  const document = new Document(fileSchema(classNames(rules)).parse(tables), { aliasDuplicateObjects: false });
  document.commentBefore = " House rules for Tilefray. Keep only what you change. Times are in ticks.";
  commentOutSummaries(document, rules);
  visit(document, {
    Collection(_key, node, { length }) {
      const values = node.items.map((item) => (isPair(item) ? item.value : item));
      node.flow = length > 4 && !values.some(isCollection) && !node.commentBefore;
    },
  });
  return document.toString({ lineWidth: 120, nullStr: "none" });
}

/** A summary that follows from the numbers is only shown. As a value, it would stay when they are changed. */
function commentOutSummaries(document: Document, rules: Ruleset): void {
  const { abilities, skills, dungeon } = withSummaries(rules);
  const tables = { abilities, skills, "dungeon.relics": dungeon?.relics };
  for (const [path, table] of Object.entries(tables)) {
    for (const [name, { summary }] of Object.entries(table ?? {})) {
      const entry = document.getIn([...path.split("."), name]);
      if (!isMap(entry) || entry.get("summary") !== summary) continue;
      entry.delete("summary");
      entry.commentBefore = ` summary: ${summary}`;
    }
  }
}

function houseRulesOf(tree: Tree): HouseRules {
  const added = addedClasses(tree);
  const schema = added.size > 0 ? fileSchema([...HERO_CLASSES, ...added.keys()]) : plainSchema();
  const house = partOf(tree, schema, "") as HouseRules;
  for (const [name, line] of added) {
    if (house.classes?.[name]?.looksLike) continue;
    const needs = `the new class ${quoted(name)} needs "looksLike": ${listed(HERO_CLASSES, "or")}`;
    throw new Refusal(
      line,
      `${needs}. To change one of those, spell its name exactly${nearestSpelling(name, HERO_CLASSES)}`,
    );
  }
  return house;
}

/** The name and line of each class that the file adds. The keys that the rest of it may use depend on them. */
function addedClasses(tree: Tree): Map<string, number> {
  const added = new Map<string, number>();
  const { classes } = isBlank(tree) ? {} : fieldsOf(tree, "the file", Object.keys(plainSchema().shape));
  for (const [key] of classes?.kind === "map" ? classes.pairs : []) {
    const name = textOf(key, "a class's name").toLowerCase();
    if (HERO_CLASSES.some((builtIn) => builtIn === name)) continue;
    if (!CLASS_KEY.test(name)) {
      throw new Refusal(
        key.line,
        `${quoted(name)} cannot name a class: use up to 20 letters and digits, a letter first`,
      );
    }
    added.set(name, key.line);
    if (HERO_CLASSES.length + added.size > MAX_CLASSES) {
      throw new Refusal(key.line, `there may be at most ${MAX_CLASSES} classes, the built-in four included`);
    }
  }
  return added;
}

let keptSchema: z.ZodObject | undefined;

/** For a file that adds no class. Building a schema takes longer than reading a file, so this one is kept. */
function plainSchema(): z.ZodObject {
  keptSchema ??= fileSchema(HERO_CLASSES);
  return keptSchema;
}

/** What a file may change. It cannot rename a weapon, nor give anything a kind of effect that it lacks. */
export function fileSchema(classes: readonly string[]): z.ZodObject {
  const weapon = WEAPON.omit({ name: true });
  const victimFactors = group(classes, () => FACTOR);
  return z.object({
    name: RULESET.shape.name,
    settings: SETTINGS.extend({ startingWeapon: weapon.nullable() }),
    classes: group(classes, () => CLASS),
    abilities: group(ABILITY_NAMES, (name) =>
      keysOf(ABILITIES[name], ABILITY.omit({ deals: true }).extend({ victimFactors })),
    ),
    skills: group(SKILL_NAMES, (name) => keysOf(SKILLS[name], SKILL.omit({ shape: true }))).optional(),
    weapons: group(WEAPON_NAMES, () => weapon),
    monsters: group(MONSTER_KINDS, monsterSchema).optional(),
    dungeon: DUNGEON.extend({ relics: group(RELIC_NAMES, relicSchema) }).optional(),
  });
}

function monsterSchema(kind: MonsterKind): z.ZodObject {
  const { mends, blast, rage, ...plain } = MONSTER.shape;
  return z.object({ ...plain, ...keysOf(MONSTERS[kind], z.object({ mends, blast, rage })).shape });
}

function relicSchema(name: RelicName): z.ZodObject {
  return keysOf(RELICS[name], RELIC.extend({ skill: keysOf(RELICS[name].skill ?? {}, SKILL) }));
}

function group<Key extends string>(keys: readonly Key[], schemaOf: (key: Key) => z.ZodType): z.ZodObject {
  return z.object(Object.fromEntries(keys.map((key) => [key, schemaOf(key)])));
}

/** The schema, with only the keys that an entry has. */
function keysOf(entry: object, { shape }: z.ZodObject): z.ZodObject {
  return group(
    Object.keys(shape).filter((key) => key in entry),
    (key) => shape[key],
  );
}
