import { atLevel, HEROES, type HeroClass } from "../content/heroes.ts";
import type { Settings } from "./settings.ts";
import type { Tick } from "./tick.ts";
import { isAlive, type Unit } from "./world.ts";

export function maxHpAt(settings: Settings, heroClass: HeroClass, level: number): number {
  return Math.round(atLevel(HEROES[heroClass].hp, level) * settings.hpScale[heroClass]);
}

/** The XP at which a level starts. */
export function xpForLevel(settings: Settings, level: number): number {
  return level === 0 ? 0 : (200 + 50 * level) * settings.xpScale;
}

export function xpForKill(settings: Settings, killerLevel: number, victimLevel: number): number {
  return Math.max(0, 200 - 40 * (killerLevel - victimLevel)) * settings.xpScale;
}

export function raiseLevels(tick: Tick): void {
  const { settings, units } = tick.world;
  for (const hero of units) {
    if (!hero.class || !isAlive(hero)) continue;
    const before = hero.level;
    while (hero.level !== settings.maxLevel && hero.xp >= xpForLevel(settings, hero.level + 1)) hero.level++;
    if (hero.level === before) continue;
    restoreHp(settings, hero);
    tick.events.push({ type: "levelUp", unit: hero.id, level: hero.level });
  }
}

export function dropLevel(settings: Settings, hero: Unit): void {
  hero.level = Math.max(0, hero.level - 1);
  hero.xp = xpForLevel(settings, hero.level);
}

export function restoreHp(settings: Settings, unit: Unit): void {
  if (unit.class) unit.maxHp = maxHpAt(settings, unit.class, unit.level);
  unit.hp = unit.maxHp;
}
