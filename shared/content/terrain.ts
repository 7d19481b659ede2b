export const TERRAINS = ["land", "volcanic", "woods", "desert"] as const;
export type Terrain = (typeof TERRAINS)[number];

/** A map is rows of letters, one a tile. */
export const TERRAIN_LETTERS: Readonly<Record<Terrain, string>> = { land: "L", volcanic: "V", woods: "W", desert: "D" };
export const WALL = "#";
export const DOOR = "+";
/** Stands in the view for a tile that darkness covers. */
export const UNSEEN = "?";

const TERRAIN_OF_LETTER = new Map<string | undefined, Terrain>(TERRAINS.map((one) => [TERRAIN_LETTERS[one], one]));

/** Walls, doors and unseen tiles have no terrain. */
export function terrainOfLetter(letter: string | undefined): Terrain | null {
  return TERRAIN_OF_LETTER.get(letter) ?? null;
}
