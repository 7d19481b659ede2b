import { MODES } from "../../shared/modes/index.ts";
import type { Standing } from "../../shared/modes/standings.ts";
import type { OnPay } from "../../shared/rules/tick.ts";
import type { World } from "../../shared/rules/world.ts";

/** Where a hero's score came from. The numbers are whole, and add up to the score. A source that gave nothing is left out. */
export interface PointSources {
  hero: number;
  points: Record<string, number>;
}

/** Follows a match's payments. Whatever has no source of its own is the objective's, so a new objective needs no code here. */
export class PointTally {
  private readonly world: World;
  private readonly paid = new Map<number, Map<string, number>>();

  constructor(world: World) {
    this.world = world;
    // A match that goes on from a moment does not begin at nothing.
    for (const hero of world.units) this.add(hero, "earlier", MODES[world.mode].score(hero));
  }

  readonly add: OnPay = ({ id }, source, points) => {
    const own = this.paid.get(id) ?? new Map<string, number>();
    this.paid.set(id, own.set(source, (own.get(source) ?? 0) + points));
  };

  sourcesOf(hero: Standing): PointSources {
    const { mode, objective, units } = this.world;
    const { score } = MODES[mode];
    const exact = new Map(this.paid.get(hero.id));
    const named = [...exact.values()].reduce((sum, points) => sum + points, 0);
    // The classic mode's score is XP, which no payment gives.
    exact.set(objective ?? "xp", score(units.find(({ id }) => id === hero.id) ?? hero) - named);
    return { hero: hero.id, points: rounded(exact, score(hero)) };
  }
}

/** Rounds each down, and gives what that leaves of the total to the largest fractions. */
function rounded(exact: ReadonlyMap<string, number>, total: number): Record<string, number> {
  const parts = [...exact].map(([source, points]) => {
    const whole = Math.floor(points + 1e-6);
    return { source, whole, fraction: points - whole };
  });
  const left = total - parts.reduce((sum, { whole }) => sum + whole, 0);
  for (const part of parts.toSorted((a, b) => b.fraction - a.fraction).slice(0, Math.max(left, 0))) part.whole++;
  return Object.fromEntries(parts.filter(({ whole }) => whole !== 0).map(({ source, whole }) => [source, whole]));
}
