import type { BuiltInClass } from "../../content/heroes.ts";
import type { Direction, Tile } from "../../rules/grid.ts";

/** A classic match written out in advance. */
export interface Scenario {
  tiles: string[];
  heroes: (Tile & { class: BuiltInClass })[];
  /** One text a round, one of `MOVE_LETTERS` a hero. */
  rounds: string[];
}

export const MOVE_LETTERS: ReadonlyMap<string, Direction | null> = new Map([
  ["U", "N"],
  ["D", "S"],
  ["L", "W"],
  ["R", "E"],
  ["_", null],
]);
