import type { Tick } from "./tick.ts";
import { addUnit, newUnit, removeUnit } from "./units.ts";
import { MONSTER_TEAM, playsByRules2, type Unit } from "./world.ts";

/** One line of a roster. */
export interface RosterEntry {
  name: string;
  hp: number;
  xp: number;
  weapon: string;
  damage: number;
}

/** The most characters that a host can add to a live session. */
export const MAX_LIVE_CHARACTERS = 50;
/** The most HP or damage that such a character can be given. */
export const MAX_LIVE_AMOUNT = 1_000_000;
/** Each strike adds its damage to the XP, and a roster that was saved after many must open again. */
export const MAX_LIVE_XP = 1_000_000 * MAX_LIVE_AMOUNT;

/** An accent typed as a mark of its own makes the same name as one typed with its letter. */
export function nameKey(name: string): string {
  return name.normalize();
}

/** Whether a unit, of a world or of a view, came from a roster. These are always in view, living or dead. */
export function isAddedCharacter(unit: Pick<Unit, "class" | "monster">): boolean {
  return !unit.class && !unit.monster;
}

export function addCharacter(tick: Tick, { name, hp, xp, weapon, damage }: RosterEntry): void {
  const { world, mode } = tick;
  if (mode.isScripted?.(world) && !playsByRules2(world)) return;
  const added = world.units.filter(isAddedCharacter);
  if (added.length >= MAX_LIVE_CHARACTERS || added.some((other) => nameKey(other.name) === nameKey(name))) return;
  const unit = newUnit(tick, world.nextUnitId, MONSTER_TEAM, {
    name,
    hp,
    xp,
    weapon: { name: weapon, damage, reach: 1, cooldownTicks: world.rules.settings.roundTicks },
  });
  // Health bars divide by it, and a roster may hold the dead.
  unit.maxHp = Math.max(1, hp);
  addUnit(tick, unit, mode.spawnPlace(tick, unit));
}

export function setCharacters(tick: Tick, entries: readonly RosterEntry[]): void {
  for (const unit of tick.world.units.filter(isAddedCharacter)) removeUnit(tick, unit);
  for (const entry of entries) addCharacter(tick, entry);
}
