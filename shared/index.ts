// `tilefray/rules`. Whatever is exported here keeps working in every later release.

export { ABILITIES, type AbilityName, HERO_CLASSES, HEROES, type HeroClass } from "./content/heroes.ts";
export { TERRAINS, type Terrain } from "./content/terrain.ts";
export { type Dungeon, parseDungeon } from "./formats/dungeon.ts";
export { type Moment, parseReplay, type Replay } from "./formats/replay.ts";
export { formatRoster, parseRoster, type RosterEntry } from "./formats/roster.ts";
export { formatStandings, parseScenario, type Scenario } from "./formats/scenario.ts";
export type { LocatedError, Parsed } from "./formats/text.ts";
export { botCommands } from "./match/bots.ts";
export { createWorld } from "./match/create.ts";
export { type Standing, standingsOf } from "./match/standings.ts";
export { step } from "./match/step.ts";
export { encodeDiff, encodeSnapshot, FrameDecoder } from "./protocol/codec.ts";
export { applyFrame, type Diff, diffViews, type Frame, type Snapshot } from "./protocol/diff.ts";
export type { Command, Order } from "./rules/commands.ts";
export type { GameEvent } from "./rules/events.ts";
export { type Forecast, forecast } from "./rules/forecast.ts";
export { type Direction, distance, type Tile, terrainAt } from "./rules/grid.ts";
export type { Entrant, Setup } from "./rules/mode.ts";
export { findRoute } from "./rules/path.ts";
export { type RoomView, type UnitView, type View, viewOf } from "./rules/view.ts";
export type { ModeName, World } from "./rules/world.ts";
