import type { Terrain } from "../content/terrain.ts";
import type { Attack } from "./abilities.ts";
import type { Place, Tile } from "./grid.ts";
import type { OrderRule } from "./orders.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Tick } from "./tick.ts";
import type { Entrant } from "./units.ts";
import type { Unit, World } from "./world.ts";

/** What the rules leave to the mode. Everything else is the one `step`. */
export interface ModeHooks {
  /** The defaults of the fields of a unit, those that modes and objectives declare included. */
  unitDefaults: Readonly<Record<string, unknown>>;
  teamOf(world: World, entrant: Entrant): number;
  /** Whether all heroes are on one side. */
  isParty?: true;
  /** Whether the match is written out in advance, so that nothing may be added to it. */
  isScripted?(world: World): boolean;
  /** Runs when a hero has come in place of one who left, before it takes on that one's wounds. */
  takeOver?(tick: Tick, hero: Unit, former: Unit): void;
  /** Whether a hero has left the map for good, and only waits for the match to end. */
  hasFinished?(hero: Unit): boolean;
  /** False for a unit that the mode keeps out of every view. */
  isInSight?(world: World, unit: Unit): boolean;
  /** Where a unit joins or returns. */
  spawnPlace(tick: Tick, unit: Unit): Place;
  /** How long a hero who has just fallen waits, if not for as long as the settings say. */
  respawnTicks?(tick: Tick, hero: Unit): number | undefined;
  /** The tiles of a room that a walk goes round, if there is a way round. */
  hazards?(world: World, room: number): readonly Tile[];
  /** The orders that only this mode has, by their types. */
  orders?: Readonly<Record<string, OrderRule>>;
  /** Runs after the commands and before anybody moves, as when a scenario gives its heroes' orders. */
  steer?(tick: Tick): void;
  /** Runs after lasting damage, and before any blow is aimed. */
  beforeFights?(tick: Tick): void;
  /** Runs when a unit's strike or skill has hit. */
  onHit?(tick: Tick, attacker: Unit): void;
  /** Runs when a skill lands on these places, before its effects. */
  onLand?(tick: Tick, caster: Unit, places: readonly Place[]): void;
  /** Runs when any unit's strike has landed. */
  afterStrike?(tick: Tick, attacker: Unit, target: Unit): void;
  /** What a hero's abilities do in a battle, if the mode has its own formula. */
  attackOf?(hero: Unit, victim: Unit, terrain: Terrain | null, rules: Ruleset): Attack;
  /** Sets off whatever units stand on. */
  trigger?(tick: Tick): void;
  /** Pays points and, if the match is decided before its time is up, ends it. */
  score(tick: Tick): void;
}
