import type { AngelName } from "../../content/angels.ts";
import type { BuiltInClass } from "../../content/heroes.ts";
import type { Direction, Tile } from "../../rules/grid.ts";

/** A classic match written out in advance. */
export interface Scenario {
  tiles: string[];
  heroes: (Tile & { class: BuiltInClass })[];
  /** One text a round, one of `MOVE_LETTERS` a hero. */
  rounds: string[];
  /** Those of each round. With this list the rules are those of the course's second stage, even if no angel comes. */
  angels?: Visit[][];
}

export interface Visit extends Tile {
  angel: AngelName;
}

export const MOVE_LETTERS: ReadonlyMap<string, Direction | null> = new Map([
  ["U", "N"],
  ["D", "S"],
  ["L", "W"],
  ["R", "E"],
  ["_", null],
]);
