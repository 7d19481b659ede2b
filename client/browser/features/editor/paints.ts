import { TERRAIN_LETTERS, TERRAINS, WALL } from "../../../../shared/content/terrain.ts";
import { capitalised } from "../../lib/words.ts";

/** What can be painted, by its letter in a map file. The keys 1 to 5 choose them in this order. */
export const PAINTS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(TERRAINS.map((terrain) => [TERRAIN_LETTERS[terrain], capitalised(terrain)])),
  [WALL]: "Rock",
};
