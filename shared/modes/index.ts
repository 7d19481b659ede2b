import type { Mode } from "../rules/mode.ts";
import type { ModeName } from "../rules/world.ts";
import { ARENA } from "./arena/index.ts";
import { CLASSIC } from "./classic/index.ts";
import { DUNGEON } from "./dungeon/index.ts";

export const MODES: Readonly<Record<ModeName, Mode>> = { arena: ARENA, classic: CLASSIC, dungeon: DUNGEON };
