import type { BuiltInClass } from "../../content/heroes.ts";
import type { Values } from "../../rules/kinds.ts";
import type { Tick } from "../../rules/tick.ts";
import type { Unit, World } from "../../rules/world.ts";
import type { CLASSIC_STATE } from "./fields.ts";

export interface ClassicWorld extends World, Values<typeof CLASSIC_STATE> {}

export interface ClassicTick extends Tick {
  world: ClassicWorld;
}

export type ScenarioHero = Unit & { class: BuiltInClass };

/** A scenario has only the built-in classes. A host may add characters to it, and those have none. */
export function isHero(unit: Unit): unit is ScenarioHero {
  return unit.class !== null;
}
