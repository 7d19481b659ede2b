import type { Place } from "./grid.ts";
import { type Ground, groundAt, hazardAt } from "./ground.ts";
import { relicsOf } from "./relics.ts";
import { classOf, monsterOf, type Ruleset } from "./ruleset.ts";
import type { Unit } from "./world.ts";

/** A unit of a world or of a view, at any place. */
type Walker = Place & Pick<Unit, "class" | "monster" | "team" | "relics" | "burden" | "slowedUntil">;

/** How long a unit that steps onto its place at `tick` waits for its next step. The page and the bots ask here too. */
export function stepTicksOf(ground: Ground, rules: Ruleset, unit: Walker, tick: number): number {
  let ticks = (monsterOf(rules, unit)?.stepTicks ?? rules.settings.stepTicks) + unit.burden;
  for (const { swiftTicks } of relicsOf(rules, unit)) {
    if (swiftTicks && unit.class && groundAt(ground, unit) === classOf(rules, unit.class).home) ticks -= swiftTicks;
  }
  const isSlowed = tick < unit.slowedUntil || hazardAt(ground, unit, unit.team)?.slows;
  return Math.max(1, ticks) * (isSlowed ? 2 : 1);
}
