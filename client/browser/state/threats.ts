import { isForFriends } from "../../../shared/rules/aim.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import { skillWithRelics } from "../../../shared/rules/relics.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { type Cast, findById, isAlive } from "../../../shared/rules/world.ts";

/** An event that takes HP. */
export type Blow = Extract<GameEvent, { damage: number }>;

export function blowsTo(unit: number, events: readonly GameEvent[]): Blow[] {
  return events.filter((event): event is Blow => {
    return "damage" in event && ("target" in event ? event.target : event.unit) === unit;
  });
}

/** Whether an enemy's cast will harm a hero who stays where it is. */
export function threatens(view: View, cast: Cast, hero: UnitView): boolean {
  const caster = findById(view.units, cast.id);
  if (caster?.team === hero.team || !covers(cast, hero)) return false;
  const skill = skillWithRelics(view.match.rules, caster ?? {}, cast.skill);
  return !skill || !isForFriends(skill);
}

/** Whether a hero has fallen in a match that gives the fallen a skill. */
export function castsWhileFallen({ match }: View, hero: UnitView): boolean {
  return !isAlive(hero) && !!match.rules.settings.fallenSkill;
}

/** Whether a hero stands on the tiles of a cast, or of a monster's mark. */
export function covers({ room, tiles }: Pick<Cast, "room" | "tiles">, hero: UnitView): boolean {
  return room === hero.room && tiles.some(([row, col]) => row === hero.row && col === hero.col);
}

/** The living monsters in a room. A view has only those that are in sight. */
export function monstersIn({ units }: View, room: number): UnitView[] {
  return units.filter((unit) => unit.monster && unit.room === room && isAlive(unit));
}
