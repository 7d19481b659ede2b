import { DIFFICULTIES, type Difficulty } from "../../../../shared/content/difficulties.ts";
import { listed } from "../../../../shared/content/words.ts";
import { hasEscaped } from "../../../../shared/modes/dungeon/doors.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import { counted, isolated } from "../../lib/words.ts";
import { monstersIn } from "../../state/threats.ts";

// How a run stands, in words.

/** What can still be done for a fallen hero. */
export function rescueOf(view: View, hero: UnitView, tickRate: number): string {
  const seconds = (ticks: number): string => `${Math.max(1, Math.ceil(ticks / tickRate))} s`;
  if (hero.respawnAt > 0) return `A friend is reviving you. You rise in ${seconds(hero.respawnAt - view.tick)}.`;
  const hasHelp = view.units.some((unit) => unit.class && isAlive(unit) && !hasEscaped(unit));
  if (!hasHelp) return "Nobody is left to revive you.";
  const revival = view.match.rules.dungeon?.revival[monstersIn(view, hero.room).length > 0 ? "inFight" : "inPeace"];
  return `A friend who stands on you${revival ? ` for ${seconds(revival.ticks)}` : ""} will revive you.`;
}

/** Where a hero fell, and what might have gone otherwise. Null for one who did not. */
export function downfallOf(view: View, hero: UnitView, isYou: boolean): string | null {
  if (isAlive(hero)) return null;
  const room = findById(view.rooms, hero.room);
  const left = monstersIn(view, hero.room).map(({ name, hp, maxHp }) => `${name} at ${Math.ceil((100 * hp) / maxHp)}%`);
  return [
    `${isYou ? "You" : isolated(hero.name)} fell${room ? ` in ${room.name}` : ""}`,
    hero.potions > 0 ? `, with ${counted(hero.potions, "potion")} undrunk.` : ".",
    left.length > 0 ? ` Still standing: ${listed(left)}.` : "",
  ].join("");
}

/** A harder one after a win, and an easier one after a loss. */
export function difficultyAfter(difficulty: Difficulty, won: boolean): Difficulty | undefined {
  return DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + (won ? 1 : -1)];
}
