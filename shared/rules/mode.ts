import type { HeroClass } from "../content/heroes.ts";
import type { Scenario } from "../formats/scenario.ts";
import type { Dungeon } from "../modes/dungeon/plan.ts";
import type { Place } from "./grid.ts";
import type { Settings } from "./settings.ts";
import type { Tick } from "./tick.ts";
import type { ModeName, Unit, World } from "./world.ts";

export interface Entrant {
  id: number;
  name: string;
  class: HeroClass;
  bot?: boolean;
}

/** What a match is made from. The same setup always makes the same world. */
export interface Setup {
  mode: ModeName;
  seed: number;
  /** How many heroes the map is made for. */
  seats?: number;
  durationTicks?: number | null;
  heroes?: readonly Entrant[];
  /** Replaces some of the mode's own settings. */
  settings?: Partial<Settings>;
  /** Classic only: its map, heroes and moves replace the seeded ones. */
  scenario?: Scenario;
  /** Dungeon only: the one to play. With neither this nor `rooms`, it is the built-in one. */
  dungeon?: Dungeon;
  /** Dungeon only: generates one of this many rooms, from 5 to 400. */
  rooms?: number;
}

/** What sets one mode apart. Everything else is the one `step`. */
export interface Mode {
  settings: Settings;
  /** What a session of this mode has unless its creator says otherwise. */
  defaults: { tickRate: number; durationTicks: number | null; seats: number; bots: number };
  maxSeats: number;
  /** Lays out the map of a new, empty world. */
  build(world: World, setup: Setup): void;
  teamOf(heroId: number): number;
  /** Where a unit joins or returns. */
  spawnPlace(tick: Tick, unit: Unit): Place;
  /** Carries out the order to look. */
  look?(tick: Tick, hero: Unit): void;
  /** Runs after the commands and before anybody moves, as when a scenario gives its heroes' orders. */
  steer?(tick: Tick): void;
  /** Sets off whatever units stand on. */
  trigger?(tick: Tick): void;
  /** Pays points and, if the match is decided before its time is up, ends it. */
  score(tick: Tick): void;
  /** Orders two heroes, the better first. Zero is a tie. */
  rank(a: Ranked, b: Ranked): number;
}

export type Ranked = Pick<Unit, "hp" | "xp" | "points" | "deaths">;
