import { listed } from "../../../shared/content/words.ts";
import { wordsFor } from "../../../shared/modes/dungeon/wording.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import type { View } from "../../../shared/rules/view.ts";
import { findById } from "../../../shared/rules/world.ts";

/** An event, with the views from before and after its tick. */
export interface Moment {
  event: GameEvent;
  before: View;
  after: View;
}

interface Blow {
  byHero: boolean;
  monster: string;
  /** The ability or weapon. */
  means: string;
  damage: number;
}

/** Events as prose. Blows that follow one another are summed up in one line, so that a fight does not fill the screen. */
export function narrate(moments: readonly Moment[], heroId: number): string[] {
  const lines: string[] = [];
  let blows: Blow[] = [];
  let exchanges = 0;
  let snared: string[] = [];
  const tellExchange = (): void => {
    if (blows.length === 0) return;
    lines.push([...exchangeOf(blows, exchanges++ === 0), ...snared].join(" "));
    blows = [];
    snared = [];
  };
  for (const moment of moments) {
    const blow = blowOf(moment, heroId);
    const words = wordsFor(moment.event, moment.after, heroId);
    if (blow) blows.push(blow);
    else if (moment.event.type === "snare") snared = words;
    else {
      if (moment.event.type !== "pickUp") tellExchange();
      lines.push(...words);
    }
  }
  tellExchange();
  return lines;
}

function blowOf({ event, before, after }: Moment, heroId: number): Blow | null {
  if (event.type !== "hit" && event.type !== "strike" && event.type !== "pulse") return null;
  const [attacker, target] = [event.attacker, event.target].map(
    (id) => findById(before.units, id) ?? findById(after.units, id),
  );
  const byHero = event.attacker === heroId;
  const weapon = `${byHero ? "your" : "its"} ${attacker?.weapon.toLowerCase() ?? "weapon"}`;
  return {
    byHero,
    monster: (byHero ? target : attacker)?.name.toLowerCase() ?? "monster",
    means: event.type === "strike" ? weapon : after.match.rules.abilities[event.ability].title,
    damage: event.damage,
  };
}

/** One sentence for each side's blows, beginning with the side that struck first. */
function exchangeOf(blows: readonly Blow[], isFirst: boolean): string[] {
  const sides = [...new Set(blows.map(({ byHero }) => byHero))];
  return sides.map((byHero, order) => {
    const theirs = blows.filter((blow) => blow.byHero === byHero);
    const means = listed([...new Set(theirs.map((blow) => blow.means))].sort());
    const damage = theirs.reduce((sum, blow) => sum + blow.damage, 0);
    const monster = theirs[0]?.monster;
    const opening = isFirst ? `set about the ${monster}` : "press on";
    if (byHero) return `You ${order === 0 ? opening : "answer"} with ${means}, for ${damage} damage.`;
    const often = ["once", "twice", "three times"][theirs.length - 1] ?? "again and again";
    return `${order === 0 ? `The ${monster} hits you` : "It hits back"} ${often} with ${means}, for ${damage}.`;
  });
}
