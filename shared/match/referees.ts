import { ARENA_REFEREE } from "../modes/arena/referee.ts";
import { CLASSIC_REFEREE } from "../modes/classic/referee.ts";
import { DUNGEON_REFEREE } from "../modes/dungeon/referee.ts";
import type { Referee } from "../modes/mode.ts";
import type { ModeName } from "../rules/world.ts";

export const REFEREES: Readonly<Record<ModeName, Referee>> = {
  arena: ARENA_REFEREE,
  classic: CLASSIC_REFEREE,
  dungeon: DUNGEON_REFEREE,
};
