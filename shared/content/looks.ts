/** What a dungeon's room is drawn as. It changes no rule: that is for the room's terrain. */
export const LOOKS = [
  "hall",
  "cellar",
  "crypt",
  "chapel",
  "library",
  "armoury",
  "kitchen",
  "barracks",
  "cistern",
  "workshop",
  "garden",
  "cave",
] as const;
export type Look = (typeof LOOKS)[number];

/** Other words by which a room's name tells its look. */
const ALSO_CALLED: Readonly<Record<Look, readonly string[]>> = {
  hall: ["gallery", "court"],
  cellar: ["basement", "cell", "dungeon", "kennel", "prison", "store", "storeroom", "vault"],
  crypt: ["catacomb", "grave", "ossuary", "tomb"],
  chapel: ["altar", "church", "sanctum", "shrine", "temple"],
  library: ["archive", "study"],
  armoury: ["armory", "arsenal", "gatehouse", "guardroom"],
  kitchen: ["larder", "pantry", "scullery"],
  barracks: ["bedroom", "dormitory"],
  cistern: ["bath", "bathhouse", "pool", "sewer", "well"],
  workshop: ["forge", "laboratory", "mint", "smithy"],
  garden: ["clearing", "courtyard", "forest", "grove", "meadow", "orchard", "yard"],
  cave: ["cavern", "den", "grotto", "lair", "mine", "pit", "tunnel"],
};

/** The look of a room that names none, by the last word of its name that tells one. */
export function lookOfName(name: string): Look {
  const words = name.toLowerCase().split(/\P{L}+/u);
  const lookOf = (word: string): Look[] =>
    LOOKS.filter((look) => [look, ...ALSO_CALLED[look]].some((known) => word === known || word === `${known}s`));
  return words.flatMap(lookOf).at(-1) ?? "hall";
}
