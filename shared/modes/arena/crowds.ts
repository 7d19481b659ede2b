import { DIRECTIONS, type Direction } from "../../rules/grid.ts";
import { throwUnit } from "../../rules/movement.ts";
import { openDice } from "../../rules/open-dice.ts";
import { shuffled } from "../../rules/random.ts";
import { reveal } from "../../rules/thickets.ts";
import { crowdAt, isInPlay, type Tick } from "../../rules/tick.ts";
import { findById, type Unit } from "../../rules/world.ts";

/** A tile holds a duel. After a round of battle among more heroes than that, they are all thrown apart. */
export function scatterCrowds(tick: Tick): void {
  const { world } = tick;
  const steps = world.rules.settings.scatterSteps;
  if (!steps) return;
  const fighters = tick.events.flatMap(
    (event) => (event.type === "hit" && findById(world.units, event.attacker)) || [],
  );
  const crowds = [...new Set(fighters.map((hero) => crowdAt(tick, hero)))].map((crowd) =>
    crowd.filter((unit) => unit.class && isInPlay(tick, unit)),
  );
  for (const heroes of crowds) {
    if (heroes.length <= 2) continue;
    const ways = shuffled(openDice(tick, heroes[0] as Unit), DIRECTIONS);
    heroes.forEach((hero, index) => {
      reveal(tick, hero);
      throwUnit(tick, hero, ways[index % ways.length] as Direction, steps, 0);
    });
  }
}
