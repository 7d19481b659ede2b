import { DIFFICULTIES, type Difficulty } from "../../../../shared/content/difficulties.ts";
import { hasEscaped } from "../../../../shared/modes/dungeon/doors.ts";
import { titleOfRoom } from "../../../../shared/modes/dungeon/wording.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import { unitName, wording } from "../../lib/built-in.ts";
import { listOf, t } from "../../lib/i18n.ts";
import { isolated } from "../../lib/words.ts";
import { monstersIn } from "../../state/threats.ts";

// How a run stands, in words.

/** What can still be done for a fallen hero. */
export function rescueOf(view: View, hero: UnitView, tickRate: number): string {
  const lasting = (ticks: number) => ({ seconds: Math.max(1, Math.ceil(ticks / tickRate)) });
  if (hero.respawnAt > 0)
    return t("A friend is reviving you. You rise in {seconds} s.", lasting(hero.respawnAt - view.tick));
  const hasHelp = view.units.some((unit) => unit.class && isAlive(unit) && !hasEscaped(unit));
  if (!hasHelp) return t("Nobody is left to revive you.");
  const revival = view.match.rules.dungeon?.revival[monstersIn(view, hero.room).length > 0 ? "inFight" : "inPeace"];
  return revival
    ? t("A friend who stands on you for {seconds} s will revive you.", lasting(revival.ticks))
    : t("A friend who stands on you will revive you.");
}

/** Where a hero fell, and what might have gone otherwise. Null for one who did not. */
export function downfallOf(view: View, hero: UnitView, isYou: boolean): string | null {
  if (isAlive(hero)) return null;
  const room = findById(view.rooms, hero.room);
  const values = {
    name: isolated(hero.name),
    room: room ? titleOfRoom(room, wording()) : t("the dungeon"),
    count: hero.potions,
  };
  const withPotions = isYou
    ? t("You fell in {room}, with {count, plural, one {# potion} other {# potions}} undrunk.", values)
    : t("{name} fell in {room}, with {count, plural, one {# potion} other {# potions}} undrunk.", values);
  const without = isYou
    ? t({ message: "You fell in {room}.", comment: "Were defeated there. {room} is a bare name" }, values)
    : t("{name} fell in {room}.", values);
  const fell = hero.potions > 0 ? withPotions : without;
  const left = monstersIn(view, hero.room).map((monster) =>
    t(
      { message: "{monster} at {percent}%", comment: "The share of its HP that is left" },
      { monster: unitName(monster), percent: Math.ceil((100 * monster.hp) / monster.maxHp) },
    ),
  );
  return left.length > 0 ? `${fell} ${t("Still standing: {monsters}.", { monsters: listOf(left) })}` : fell;
}

/** A harder one after a win, and an easier one after a loss. */
export function difficultyAfter(difficulty: Difficulty, won: boolean): Difficulty | undefined {
  return DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + (won ? 1 : -1)];
}
