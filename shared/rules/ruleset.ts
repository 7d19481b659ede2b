import type { SkillName } from "../content/class-skills.ts";
import {
  type Ability,
  type AbilityName,
  type BuiltInClass,
  type Growth,
  HERO_CLASSES,
  HEROES,
  type HeroClass,
} from "../content/heroes.ts";
import type { Monster, MonsterKind } from "../content/monsters.ts";
import type { Relics } from "../content/relics.ts";
import type { Skill } from "../content/skills.ts";
import type { Terrain } from "../content/terrain.ts";
import type { Weapon, WeaponName } from "../content/weapons.ts";
import type { Settings } from "./settings.ts";

export interface ClassRules {
  title: string;
  /** Whose figure it has. */
  looksLike: BuiltInClass;
  /** The HP in play. */
  hp: Growth;
  home: Terrain;
  /** The course's terrain factor, which multiplies an ability's base at home. */
  homeFactor: number;
  /** Multiplies an ability's damage at home, after every other factor. */
  homeBonus: number;
  abilities: readonly AbilityName[];
  skill: SkillName | null;
  secondSkill?: SkillName | null;
}

/**
 * Every number that a match is played by. A world holds one and its view shows it, so the server, the bots and the page
 * cannot disagree. It is never changed, and matches may share it.
 */
export interface Ruleset {
  name: string;
  settings: Settings;
  classes: Readonly<Record<string, ClassRules>>;
  abilities: Readonly<Record<AbilityName, Ability>>;
  /** Null where there are none, whatever a class says. */
  skills: Readonly<Record<string, Skill>> | null;
  /** Those that an arena offers. A dungeon's are among its own rules. */
  relics?: Relics;
  weapons: Readonly<Record<WeaponName, Weapon>>;
  /** Null where there are none. */
  monsters: Readonly<Record<MonsterKind, Monster>> | null;
}

/** The course's four classes, with what a mode changes in each. */
export function builtInClasses(changesTo: (name: BuiltInClass) => Partial<ClassRules>): Ruleset["classes"] {
  return Object.fromEntries(
    HERO_CLASSES.map((name) => {
      const { title, hp, home, homeFactor, abilities } = HEROES[name];
      return [
        name,
        { title, looksLike: name, hp, home, homeFactor, homeBonus: 1, abilities, skill: null, ...changesTo(name) },
      ];
    }),
  );
}

/** One of the tables, with what a mode changes in each entry. */
export function changed<Name extends string, Entry>(
  table: Readonly<Record<Name, Entry>>,
  changesTo: (name: Name) => Partial<Entry>,
): Record<Name, Entry> {
  const names = Object.keys(table) as Name[];
  return Object.fromEntries(names.map((name) => [name, { ...table[name], ...changesTo(name) }])) as Record<Name, Entry>;
}

export function classNames(rules: Ruleset): HeroClass[] {
  return Object.keys(rules.classes);
}

export function hasClass(rules: Ruleset, name: string): boolean {
  return Object.hasOwn(rules.classes, name);
}

/** A class enters a world only past `hasClass`, so a unit's class is always found. */
export function classOf(rules: Ruleset, name: HeroClass): ClassRules {
  return rules.classes[name] as ClassRules;
}

/** Undefined in a match that has no such skill. */
export function skillNamed({ skills }: Ruleset, name: SkillName | null | undefined): Skill | undefined {
  return skills && name && Object.hasOwn(skills, name) ? skills[name] : undefined;
}

export function startingWeaponOf({ settings, weapons }: Ruleset): Readonly<Weapon> | null {
  return settings.onlyWeapon ? weapons[settings.onlyWeapon] : settings.startingWeapon;
}

/** One of the weapons that lie on maps. */
export function weaponNamed(rules: Ruleset, name: string): Readonly<Weapon> | undefined {
  return Object.values(rules.weapons).find((weapon) => weapon.name === name);
}

/** Undefined for a hero, and for a character from a roster. */
export function monsterOf(rules: Ruleset, { monster }: { monster: MonsterKind | null }): Monster | undefined {
  return monster ? rules.monsters?.[monster] : undefined;
}
