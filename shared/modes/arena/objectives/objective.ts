import type { Outlook } from "../../../bots/outlook.ts";
import type { Plan } from "../../../bots/plans.ts";
import type { Liking } from "../../../bots/skills.ts";
import type { MapName } from "../../../content/maps.ts";
import type { Place, Tile } from "../../../rules/grid.ts";
import type { Declarations, Fields, Stored } from "../../../rules/kinds.ts";
import type { Settings } from "../../../rules/settings.ts";
import type { Tick } from "../../../rules/tick.ts";
import type { UnitView, View } from "../../../rules/view.ts";
import type { Unit, World } from "../../../rules/world.ts";
import type { Temper } from "../expert/fights.ts";
import type * as index from "./index.ts";

export interface ObjectiveDeclarations extends Declarations {
  /** A match has them under the objective's name in its rules' `settings`, where house rules can change them. */
  settings?: Fields;
}

/** What an arena is played for, beside kills. Only the objective of a match is called. */
export interface Objective<Declared extends ObjectiveDeclarations = ObjectiveDeclarations> {
  title: string;
  /** One sentence that tells a player what to do. */
  summary: string;
  /** Whether a setup that names no objective gets this one. */
  isDefault?: true;
  /** The built-in map that was made for it. */
  map?: MapName;
  /** Whether a match that sets no teams gets two. */
  needsTeams?: true;
  fields: Declared;
  /** What it changes in the arena's own settings. */
  changes?: Partial<Pick<Settings, "killPoints" | "respawn" | "healing" | "fallenSkill">>;
  /**
   * Runs once the map is drawn, and before the first `heroes` heroes are on it. If it sets the world's `winsNeeded`,
   * the match ends when `addWin` has given a side that many.
   */
  setUp?(world: World, heroes: number): void;
  /** Runs when `worldFrom` has made a world from a view. It sets any secret field whose default would be wrong. */
  resume?(world: World): void;
  /** Where a hero enters or returns, if not in the usual place. It must not depend on where a hidden hero is. */
  spawnPlace?(tick: Tick, hero: Unit): Place | undefined;
  /** Runs when a player has come back, with a hero that has another id. */
  onReturn?(world: World, hero: Unit, former: Unit): void;
  /** How long a hero who has just fallen waits, if not for the usual time. */
  respawnTicks?(tick: Tick, hero: Unit): number | undefined;
  /** Runs when a skill has landed on these places. */
  onLand?(tick: Tick, caster: Unit, places: readonly Place[]): void;
  /** Runs when a hero's strike or skill has hit. */
  onHit?(tick: Tick, hero: Unit): void;
  /** The fields that `onHit` sets to a tick, and how far ahead. It only makes frames shorter. */
  timersOnHit?(settings: Settings): Readonly<Record<string, number>>;
  /** Runs after the tick's fights and before deaths are settled, so it may hurt heroes. */
  hurt?(tick: Tick): void;
  /** Runs at the end of every tick. It pays heroes by adding to their `points`. */
  score(tick: Tick): void;
  /** The places worth going to. */
  goals(view: View): readonly Place[];
  /** Where a bot goes for it. Without a plan, a bot goes to the nearest goal. */
  plan?: Plan;
  /** What a tile is worth to a bot that dodges or casts. A step costs 2, and home ground is worth 5. */
  liking?(outlook: Outlook): Liking;
  /** What it is worth to a bot, in the same units, that its skill lands on these tiles. */
  aimWorth?(outlook: Outlook, tiles: readonly Tile[]): number;
  /** How an expert weighs a fight against its goal. */
  temper?(outlook: Outlook): Partial<Temper>;
  /** Whether an enemy matters more than the others, so that bots go for it first. */
  isWanted?(view: View, foe: UnitView): boolean;
  /** Whether a bot has no time for weapons, for hiding or for the dying. */
  isUrgent?(outlook: Outlook): boolean;
  /** Whether a bot is free to go to a tile for the sake of its team's signal. Without this it always is. */
  mayHeed?(outlook: Outlook, tile: Tile): boolean;
}

export type ObjectiveName = keyof typeof index;

type FieldsOf<Name extends ObjectiveName> = (typeof index)[Name]["fields"];

export type ObjectiveFields = FieldsOf<ObjectiveName>;

/** A match has null for the objectives that it does not play. A mode's own rules have none of them yet. */
export type ObjectiveSettings = {
  -readonly [Name in ObjectiveName]?: FieldsOf<Name> extends { settings: infer Declared }
    ? Stored<Declared> | null
    : never;
};
