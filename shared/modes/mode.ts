import type { Difficulty } from "../content/difficulties.ts";
import type { ModifierName } from "../content/modifiers.ts";
import type { Command } from "../rules/commands.ts";
import type { Tiles } from "../rules/grid.ts";
import type { ModeHooks } from "../rules/hooks.ts";
import type { HouseRules } from "../rules/house-rules.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { Entrant } from "../rules/units.ts";
import type { RoomView, UnitView, View } from "../rules/view.ts";
import type { ModeName, Unit, World } from "../rules/world.ts";
import type { ObjectiveName } from "./arena/objectives/objective.ts";
import type { Scenario } from "./classic/scenario.ts";
import type { TableName } from "./declarations.ts";
import type { Dungeon } from "./dungeon/plan.ts";
import type { Standing } from "./standings.ts";

/** What a match is made from. The same setup always makes the same world. */
export interface Setup {
  mode: ModeName;
  seed: number;
  /** How many heroes the map is made for. */
  seats?: number;
  durationTicks?: number | null;
  heroes?: readonly Entrant[];
  /** House rules: the text of a file, or what `parseRuleset` made of one. */
  ruleset?: HouseRules | string;
  /** Arena only: "open", "random", a built-in map's name, the text of a map file, or what `parseMap` made of one. */
  map?: string | Tiles;
  /** Arena only: what it is played for. Without one it is the default. */
  objective?: ObjectiveName | null;
  /** Arena only: they are laid over its rules, and house rules over them. */
  modifiers?: readonly ModifierName[];
  /** Arena only: 2 to 4, or 0 for each to play alone. An objective that needs teams then has two. */
  teams?: number;
  /** Classic only: its map, heroes and moves replace the seeded ones. */
  scenario?: Scenario;
  /** Dungeon only: the one to play. With neither this nor `rooms`, it is the built-in one. */
  dungeon?: Dungeon;
  /** Dungeon only: generates one of this many rooms, from 5 to 400. */
  rooms?: number;
  /** Dungeon only: "normal" unless given. */
  difficulty?: Difficulty;
}

/** The parts of a setup that only some modes read. */
export type ModeOption =
  "map" | "teams" | "objective" | "modifiers" | "scenario" | "dungeon" | "rooms" | "difficulty" | "handicaps";

/** What a page or a server must know of a mode. It holds none of the code that plays one, so a page stays small. */
export interface Mode extends Ranking {
  /** Without the settings of any objective. `standardRules` adds those. */
  rules: Ruleset;
  /** What a session of this mode has unless its creator says otherwise. */
  defaults: { tickRate: number; durationTicks: number | null; seats: number; bots: number };
  maxSeats: number;
  takes: readonly ModeOption[];
  /** Whether the match goes to the hero who outlives the others, when its rules have no respawns. */
  lastOneStanding?: true;
  /** Whether all the heroes are one side. */
  isCooperative?: true;
  /** Whether its matches can count for the ladder, where people are ranked by points and then by deaths. */
  isRated?: true;
}

/** Who is ahead in a mode, and who has won. */
export interface Ranking {
  /** Orders two heroes, the better first. Zero is a tie. */
  rank(a: Ranked, b: Ranked): number;
  /** What a match adds to a seat's total. */
  score(hero: Pick<Standing, "points" | "xp">): number;
  /** Those who have won a finished match. `leaders` are the one hero or team in first place, or none after a tie. */
  winners(leaders: readonly Standing[], all: readonly Standing[]): Standing[];
  /** What this mode's standings have beyond the usual. */
  details?(hero: UnitView, view: View): Partial<Standing>;
}

export type Ranked = Pick<Standing, "hp" | "xp" | "wins" | "points" | "deaths" | "left" | "outlived">;

/** The units and rooms that the view may show, and the tables that only the view has. */
export interface Visible extends Partial<Pick<View, Exclude<TableName, "units">>> {
  units: readonly Unit[];
  rooms: RoomView[];
}

/** The code that plays a mode. */
export interface Referee extends ModeHooks {
  /** Lays out the map of a new, empty world. */
  build(world: World, setup: Setup): void;
  /** Works out the mode's own secrets for a world that `worldFrom` is making from this view. */
  resume?(world: World, view: View): void;
  visible(world: World): Visible;
  /** What the dungeon is called, in a mode that has one. */
  dungeonName?(world: World): string | undefined;
  /** This tick's commands for the bots in a view. */
  botCommands(view: View): Command[];
}
