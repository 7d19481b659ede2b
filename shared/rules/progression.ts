import { atLevel, type HeroClass } from "../content/heroes.ts";
import { NO_HANDICAP } from "./handicaps.ts";
import type { Ruleset } from "./ruleset.ts";
import { classOf } from "./ruleset.ts";
import type { Settings } from "./settings.ts";
import type { Tick } from "./tick.ts";
import { isAlive, type Unit } from "./world.ts";

/** Rules without a `maxLevel` stop here, so that no number outgrows what a frame can carry. */
const HIGHEST_LEVEL = 1000;

export function maxHpAt(rules: Ruleset, heroClass: HeroClass, level: number, handicap = NO_HANDICAP): number {
  return Math.round(atLevel(classOf(rules, heroClass).hp, level) * (handicap / NO_HANDICAP));
}

/** The XP at which a level starts. */
export function xpForLevel(settings: Settings, level: number): number {
  if (settings.partyXp) return level * settings.partyXp.perLevel;
  return level === 0 ? 0 : (200 + 50 * level) * settings.xpScale;
}

/** What the killer alone earns. */
export function xpForKill(settings: Settings, killerLevel: number, victimLevel: number): number {
  if (settings.partyXp) return 0;
  return Math.max(0, 200 - 40 * (killerLevel - victimLevel)) * settings.xpScale;
}

/** The level that a hero's XP has earned it. */
export function earnedLevel(settings: Settings, { level, xp }: Pick<Unit, "level" | "xp">): number {
  let earned = level;
  while (earned < (settings.maxLevel ?? HIGHEST_LEVEL) && xp >= xpForLevel(settings, earned + 1)) earned++;
  return earned;
}

export function raiseLevels(tick: Tick): void {
  for (const unit of tick.world.units) if (isAlive(unit)) raiseLevel(tick, unit);
}

/** A new level restores full HP, though not to the dead, nor where a party shares its XP. */
export function raiseLevel({ world: { rules }, events }: Tick, hero: Unit): void {
  if (!hero.class) return;
  const level = earnedLevel(rules.settings, hero);
  if (level === hero.level) return;
  hero.level = level;
  const wounds = hero.maxHp - hero.hp;
  if (isAlive(hero)) restoreHp(rules, hero);
  else hero.maxHp = maxHpAt(rules, hero.class, level, hero.handicap);
  if (isAlive(hero) && rules.settings.partyXp) hero.hp -= wounds;
  events.push({ type: "levelUp", unit: hero.id, level });
}

export function dropLevel(settings: Settings, hero: Unit): void {
  hero.level = Math.max(0, hero.level - 1);
  hero.xp = xpForLevel(settings, hero.level);
}

export function restoreHp(rules: Ruleset, unit: Unit): void {
  if (unit.class) unit.maxHp = maxHpAt(rules, unit.class, unit.level, unit.handicap);
  unit.hp = unit.maxHp;
  unit.hurtBy = [];
}
