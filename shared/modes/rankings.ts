import type { ModeName } from "../rules/world.ts";
import { ARENA } from "./arena/index.ts";
import { CLASSIC_RANKING } from "./classic/ranking.ts";
import { DUNGEON_RANKING } from "./dungeon/ranking.ts";
import type { Ranking } from "./mode.ts";

/** Apart from `MODES`, so that the page can rank any match while it carries only the arena's rules. */
export const RANKINGS: Readonly<Record<ModeName, Ranking>> = {
  arena: ARENA,
  classic: CLASSIC_RANKING,
  dungeon: DUNGEON_RANKING,
};
