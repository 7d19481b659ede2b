import { Document, isCollection, isMap, isPair, visit } from "yaml";
import { z } from "zod";
import type { BuiltInSkill } from "../content/class-skills.ts";
import { SKILL_NAMES, SKILLS } from "../content/class-skills.ts";
import { ABILITIES, ABILITY_NAMES, HERO_CLASSES } from "../content/heroes.ts";
import type { MonsterKind } from "../content/monsters.ts";
import { MONSTER_KINDS, MONSTERS } from "../content/monsters.ts";
import type { Relic, Relics } from "../content/relics.ts";
import { DUNGEON_RELICS } from "../content/relics.ts";
import { SHAPES } from "../content/skills.ts";
import { withSummaries } from "../content/summaries.ts";
import { WEAPON_NAMES } from "../content/weapons.ts";
import { listed } from "../content/words.ts";
import { ARENA_RELICS } from "../modes/arena/relic-table.ts";
import type { HouseRules } from "../rules/house-rules.ts";
import { mapValues } from "../rules/kinds.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { classNames } from "../rules/ruleset.ts";
import { nearestSpelling } from "./nearest.ts";
import {
  ABILITY,
  CLASS,
  DUNGEON,
  FACTOR,
  MONSTER,
  RELIC,
  RULESET,
  SETTINGS,
  SKILL_CHANGES,
  WEAPON,
} from "./ruleset-schema.ts";
import { adviseOnSkills, SAMPLE_EFFECTS } from "./skill-advice.ts";
import type { Parsed } from "./text.ts";
import { quoted } from "./text.ts";
import { isBlank, partOf } from "./yaml-schema.ts";
import type { Tree } from "./yaml-tree.ts";
import { parseYaml, Refusal } from "./yaml-tree.ts";
import { fieldsOf, isNo, isNothing, textOf } from "./yaml-values.ts";

export const MAX_RULESET_BYTES = 64 * 1024;
export const MAX_CLASSES = 12;
export const MAX_ADDED_SKILLS = 24;

/** It starts with a letter because JavaScript would move a key that is a number to the front. */
const NAME_KEY = /^\p{L}[\p{L}\p{M}\p{N} _'-]{0,19}$/u;

export function parseRuleset(file: Uint8Array | string): Parsed<HouseRules> {
  return parseYaml(file, { what: "a house-rules file", maxBytes: MAX_RULESET_BYTES }, houseRulesOf);
}

/** The whole of some rules, as a house-rules file. */
export function formatRuleset(rules: Ruleset): string {
  const tables = Object.fromEntries(Object.entries(rules).filter(([, table]) => table));
  // A skill's main numbers are left out. As values, they would overrule a change to its effects.
  if (rules.skills)
    tables.skills = mapValues(rules.skills, ({ damage: _damage, holdTicks: _hold, leaves: _leaves, ...rest }) => rest);
  const schema = fileSchema(classNames(rules), [...new Set([...SKILL_NAMES, ...Object.keys(rules.skills ?? {})])]);
  const document = new Document(schema.parse(tables), { aliasDuplicateObjects: false });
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
  const { abilities, skills, relics, dungeon } = withSummaries(rules);
  const tables = { abilities, skills, relics, "dungeon.relics": dungeon?.relics };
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
  const groups = isBlank(tree) ? {} : fieldsOf(tree, "the file", Object.keys(plainSchema().shape));
  const classes = addedIn(groups.classes, "class", HERO_CLASSES, MAX_CLASSES - HERO_CLASSES.length);
  const skills = addedIn(groups.skills, "skill", SKILL_NAMES, MAX_ADDED_SKILLS);
  adviseOnSkills(groups.skills, SKILL_NAMES);
  if (groups.relics?.kind === "text" && !isBlank(groups.relics))
    throw new Refusal(
      groups.relics.line,
      "relics changes each by its name; for none, write settings: { relics: none }",
    );
  const schema =
    classes.size + skills.size > 0
      ? fileSchema([...HERO_CLASSES, ...classes.keys()], [...SKILL_NAMES, ...skills.keys()])
      : plainSchema();
  const house = partOf(tree, schema, "") as HouseRules;
  for (const [name, line] of skills) {
    const { shape, effects } = house.skills?.[name] ?? {};
    if (effects && (typeof shape === "string" || (shape?.away && shape.atHome))) continue;
    const lacks = effects ? `"shape": ${listed(SHAPES, "or")}` : `"effects", such as ${SAMPLE_EFFECTS}`;
    throw new Refusal(
      line,
      `the new skill ${quoted(name)} needs ${lacks}. To change a built-in one, spell its name exactly${nearestSpelling(name, SKILL_NAMES)}`,
    );
  }
  for (const [name, line] of classes) {
    if (house.classes?.[name]?.looksLike) continue;
    const needs = `the new class ${quoted(name)} needs "looksLike": ${listed(HERO_CLASSES, "or")}`;
    throw new Refusal(
      line,
      `${needs}. To change one of those, spell its name exactly${nearestSpelling(name, HERO_CLASSES)}`,
    );
  }
  return house;
}

/** The name and line of each class or skill that a group adds. The words that the rest of the file may use depend on them. */
function addedIn(
  group: Tree | undefined,
  kind: "class" | "skill",
  builtIn: readonly string[],
  most: number,
): Map<string, number> {
  const added = new Map<string, number>();
  for (const [key] of group?.kind === "map" ? group.pairs : []) {
    const name = textOf(key, `a ${kind}'s name`).toLowerCase();
    if (builtIn.includes(name)) continue;
    if (kind === "skill" && (isNothing(key) || isNo(key)))
      throw new Refusal(key.line, `${quoted(name)} cannot name a skill: it means that a class has none`);
    if (!NAME_KEY.test(name)) {
      throw new Refusal(
        key.line,
        `${quoted(name)} cannot name a ${kind}: use up to 20 letters and digits, a letter first`,
      );
    }
    added.set(name, key.line);
    if (added.size <= most) continue;
    const limit = kind === "class" ? `${MAX_CLASSES} classes, the built-in four included` : `${most} new skills`;
    throw new Refusal(key.line, `there may be at most ${limit}`);
  }
  return added;
}

let keptSchema: z.ZodObject | undefined;

/** For a file that adds no class and no skill. Building a schema takes longer than reading a file, so this one is kept. */
function plainSchema(): z.ZodObject {
  keptSchema ??= fileSchema(HERO_CLASSES, SKILL_NAMES);
  return keptSchema;
}

/** What a file may change. It cannot rename a weapon, nor give anything but a skill a kind of effect that it lacks. */
export function fileSchema(classes: readonly string[], skills: readonly string[]): z.ZodObject {
  const skill = z.enum(skills).nullable().optional();
  const weapon = WEAPON.omit({ name: true });
  const victimFactors = group(classes, () => FACTOR);
  return z.object({
    name: RULESET.shape.name,
    settings: SETTINGS.extend({
      startingWeapon: weapon.nullable(),
      onlyClass: z.enum(classes).nullable().optional(),
      fallenSkill: skill,
    }),
    classes: group(classes, () => CLASS.extend({ skill, secondSkill: skill })),
    abilities: group(ABILITY_NAMES, (name) =>
      keysOf(ABILITIES[name], ABILITY.omit({ deals: true }).extend({ victimFactors })),
    ),
    skills: group(skills, (name) => skillSchema(name).optional()).optional(),
    relics: relicsSchema(ARENA_RELICS, skills).optional(),
    weapons: group(WEAPON_NAMES, () => weapon),
    monsters: group(MONSTER_KINDS, monsterSchema).optional(),
    dungeon: DUNGEON.extend({ relics: relicsSchema(DUNGEON_RELICS, skills) }).optional(),
  });
}

function monsterSchema(kind: MonsterKind): z.ZodObject {
  const { mends, blast, rage, ...plain } = MONSTER.shape;
  return z.object({ ...plain, ...keysOf(MONSTERS[kind], z.object({ mends, blast, rage })).shape });
}

/** A built-in skill's main numbers can be changed without writing out its effects. */
function skillSchema(name: string): z.ZodObject {
  const { damage, holdTicks, leaves, adds: _adds, drops: _drops, ...plain } = SKILL_CHANGES.shape;
  const own = Object.hasOwn(SKILLS, name) ? SKILLS[name as BuiltInSkill] : {};
  return z.object({ ...plain, ...keysOf(own, z.object({ damage, holdTicks, leaves })).shape });
}

function relicsSchema(relics: Relics, skills: readonly string[]): z.ZodObject {
  const schemaOf = (relic: Relic): z.ZodObject =>
    keysOf(relic, RELIC.extend({ forSkill: z.enum(skills), skill: keysOf(relic.skill ?? {}, SKILL_CHANGES) }));
  return z.object(mapValues(relics, schemaOf));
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
