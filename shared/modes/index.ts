import type { ModeName } from "../rules/world.ts";
import { ARENA } from "./arena/index.ts";
import { CLASSIC } from "./classic/index.ts";
import { DUNGEON } from "./dungeon/index.ts";
import type { Mode } from "./mode.ts";

export const MODES: Readonly<Record<ModeName, Mode>> = { arena: ARENA, classic: CLASSIC, dungeon: DUNGEON };
