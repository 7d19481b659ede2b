// `tilefray/rules`. A change that breaks a program which uses it needs an upgrade step in CHANGELOG.md.

import { HEROES as BUILT_IN, type Hero, type HeroClass } from "./content/heroes.ts";

/** The course's heroes. It has no entry for a class that house rules add: `view.match.rules.classes` has them all. */
export const HEROES: Readonly<Record<HeroClass, Hero>> = BUILT_IN;

export { BOT_LEVELS, type BotLevel } from "./content/bot-levels.ts";
export type { SkillName } from "./content/class-skills.ts";
export { DIFFICULTIES, type Difficulty } from "./content/difficulties.ts";
export { ABILITIES, type AbilityName, HERO_CLASSES, type HeroClass } from "./content/heroes.ts";
export { MAP_NAMES } from "./content/maps.ts";
export { MODIFIER_NAMES, type ModifierName } from "./content/modifiers.ts";
export type { Relic, RelicName } from "./content/relics.ts";
export type { Effect, Skill } from "./content/skills.ts";
export { TERRAINS, type Terrain } from "./content/terrain.ts";
export { type Dungeon, parseDungeon } from "./formats/dungeon.ts";
export { parseMap } from "./formats/map.ts";
export { type Moment, parseReplay, type Replay } from "./formats/replay.ts";
export { formatRoster, parseRoster } from "./formats/roster.ts";
export { formatRuleset, parseRuleset } from "./formats/ruleset.ts";
export { formatStandings, parseScenario } from "./formats/scenario.ts";
export { restoreWorld } from "./formats/stored/world.ts";
export type { LocatedError, Parsed } from "./formats/text.ts";
export { botCommands } from "./match/bots.ts";
export { createWorld } from "./match/create.ts";
export { forecast } from "./match/forecast.ts";
export { simulateScenario } from "./match/simulate.ts";
export { step } from "./match/step.ts";
export { viewOf } from "./match/view.ts";
export { worldFrom } from "./match/world-from.ts";
export type { Leaver } from "./modes/arena/fields.ts";
export { OBJECTIVE_NAMES } from "./modes/arena/objectives/all.ts";
export type { ObjectiveName } from "./modes/arena/objectives/objective.ts";
export type { Scenario } from "./modes/classic/scenario.ts";
export type { Setup } from "./modes/mode.ts";
export type { Order } from "./modes/orders.ts";
export { type Standing, standingsOf, winnersOf } from "./modes/standings.ts";
export { FrameDecoder } from "./protocol/decode.ts";
export { applyFrame, type Diff, diffViews, type Frame, type Snapshot } from "./protocol/diff.ts";
export { encodeDiff, encodeSnapshot } from "./protocol/encode.ts";
export { momentOf } from "./protocol/moment.ts";
export type { RosterEntry } from "./rules/characters.ts";
export type { Command } from "./rules/commands.ts";
export type { GameEvent } from "./rules/events.ts";
export type { Forecast } from "./rules/forecast.ts";
export { type Direction, distance, type Tile, terrainAt } from "./rules/grid.ts";
export { groundAt } from "./rules/ground.ts";
export { HANDICAPS, type Handicap } from "./rules/handicaps.ts";
export type { HouseRules } from "./rules/house-rules.ts";
export { findRoute } from "./rules/path.ts";
export type { ClassRules, Ruleset } from "./rules/ruleset.ts";
export { PARTY, SPECTATORS, sideView } from "./rules/sightings.ts";
export type { Entrant } from "./rules/units.ts";
export type { RoomView, UnitView, View } from "./rules/view.ts";
export type { ModeName, World } from "./rules/world.ts";
