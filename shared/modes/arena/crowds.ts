import { DIRECTIONS, type Direction } from "../../rules/grid.ts";
import { throwUnit } from "../../rules/movement.ts";
import { openDice } from "../../rules/open-dice.ts";
import { shuffled } from "../../rules/random.ts";
import { reveal } from "../../rules/thickets.ts";
import { crowdAt, isInPlay, type Tick } from "../../rules/tick.ts";
import { findById, type Unit } from "../../rules/world.ts";

const DUEL = 2;

/** A tile holds a duel. After a round of battle among more heroes than that, they are all thrown apart. */
export function scatterCrowds(tick: Tick): void {
  const { world } = tick;
  const steps = world.rules.settings.scatterSteps;
  if (!steps) return;
  const crowded = new Set<readonly Unit[]>();
  for (const event of tick.events) {
    const fighter = event.type === "hit" && findById(world.units, event.attacker);
    if (fighter && crowdAt(tick, fighter).length > DUEL) crowded.add(crowdAt(tick, fighter));
  }
  if (crowded.size === 0) return;
  const crowds = [...crowded].map((crowd) => crowd.filter((unit) => unit.class && isInPlay(tick, unit)));
  for (const heroes of crowds) {
    if (heroes.length <= DUEL) continue;
    const ways = shuffled(openDice(tick, heroes[0] as Unit), DIRECTIONS);
    heroes.forEach((hero, index) => {
      reveal(tick, hero);
      throwUnit(tick, hero, ways[index % ways.length] as Direction, steps, 0);
    });
  }
}
