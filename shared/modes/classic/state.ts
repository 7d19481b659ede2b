import type { BuiltInClass } from "../../content/heroes.ts";
import type { Tick } from "../../rules/tick.ts";
import type { LastingEffect, Unit, World } from "../../rules/world.ts";
import type { Visit } from "./scenario.ts";

export interface ClassicWorld extends World {
  /** A scenario's moves: one text a round, one letter a hero. */
  script?: string[] | null;
  /** Only with angels: those of each round. */
  visits?: Visit[][];
  /** Only with angels: the lasting effects that the dead will have again if they are revived, by their ids. */
  keptEffects?: Record<number, LastingEffect | null>;
}

export interface ClassicTick extends Tick {
  world: ClassicWorld;
}

export type ScenarioHero = Unit & { class: BuiltInClass };

/** A scenario has only the built-in classes. A host may add characters to it, and those have none. */
export function isHero(unit: Unit): unit is ScenarioHero {
  return unit.class !== null;
}
