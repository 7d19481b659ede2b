import { SUNKEN_KEEP } from "../content/sunken-keep.ts";
import { parseDungeon } from "../formats/dungeon.ts";
import { generateDungeon } from "../modes/dungeon/generate.ts";
import type { Dungeon } from "../modes/dungeon/plan.ts";
import type { Setup } from "../modes/mode.ts";

/** The dungeon given, or one generated to the size given, or else the built-in one. */
export function chooseDungeon({ dungeon, rooms, seed }: Pick<Setup, "dungeon" | "rooms" | "seed">): Dungeon {
  if (dungeon) return dungeon;
  if (rooms !== undefined) return generateDungeon(seed, rooms);
  const builtIn = parseDungeon(SUNKEN_KEEP);
  if (!builtIn.ok) throw new Error(`The built-in dungeon, line ${builtIn.error.line}: ${builtIn.error.message}`);
  return builtIn.value;
}
