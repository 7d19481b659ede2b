import type { Terrain } from "../../content/terrain.ts";

export const DUNGEON_NAMES = {
  moods: ["Forgotten", "Hollow", "Nameless", "Whispering", "Buried", "Crooked"],
  places: ["Halls", "Deeps", "Warrens", "Vaults", "Citadel", "Mines"],
} as const;

/** A word for a room's name, and the sentence that goes with it. */
type Theme = readonly [word: string, sentence: string];

/** A generated room is a place, a mood that suits its terrain, and one detail. */
export const ROOM_TEXTS: {
  places: readonly Theme[];
  moods: Readonly<Record<Terrain, readonly Theme[]>>;
  details: readonly string[];
} = {
  places: [
    ["Armoury", "Empty racks line the walls, each with a soldier's name above it."],
    ["Chapel", "The pews have all been turned to face the door."],
    ["Library", "The shelves have let go of their books one by one."],
    ["Kitchen", "A cauldron big enough to bathe in lies on its side."],
    ["Barracks", "Forty bunks stand in rows, and one is neatly made."],
    ["Crypt", "Stone knights lie on their tombs with their boots on."],
    ["Gallery", "Every portrait here has had its face cut out."],
    ["Cistern", "A tide mark runs round the walls, well above your head."],
    ["Workshop", "Half a clockwork horse waits on the bench for its maker."],
    ["Cellar", "Burst barrels have left their hoops standing like ribs."],
    ["Court", "A judge's chair looks down on an iron ring in the floor."],
    ["Kennel", "The chains are thick, and the collars have been chewed through."],
    ["Archive", "Ledgers rise to the ceiling, all recording the same debt."],
    ["Shrine", "A small god with a worn nose holds out an empty bowl."],
    ["Bathhouse", "Tiled fish swim round a pool with no water in it."],
    ["Mint", "The dies still bear the head of a king you never heard of."],
  ],
  moods: {
    land: [
      ["Dripping", "Water ticks from the roof into a dozen puddles."],
      ["Broken", "A crack as wide as your hand runs across the flagstones."],
      ["Echoing", "Your footsteps come back a moment later than they should."],
      ["Cold", "Frost furs the stones, and your breath hangs in the air."],
      ["Leaning", "The whole floor tilts, as if the hill had shrugged."],
      ["Silent", "Even your own breathing seems to stop at your lips."],
    ],
    volcanic: [
      ["Scorched", "Fire has been through here, and it left in a hurry."],
      ["Smoking", "Threads of smoke rise from between the stones."],
      ["Ashen", "Warm ash lies over everything like grey snow."],
      ["Glassy", "The floor melted once, and has set in black ripples."],
      ["Rumbling", "Something far below turns over in its sleep."],
      ["Brimstone", "Yellow crusts ring the vents, and the air stings."],
    ],
    woods: [
      ["Overgrown", "Roots have prised the ceiling open and climbed down."],
      ["Mossy", "Moss has softened every edge and swallows every sound."],
      ["Thorny", "Brambles pluck at your sleeves as you pass."],
      ["Rotting", "Pale toadstools crowd on whatever was made of wood."],
      ["Ivied", "Ivy covers the walls, and stirs without a wind."],
      ["Blooming", "White flowers that never saw the sun turn as you go by."],
    ],
    desert: [
      ["Sandy", "Sand pours from a crack above, steady as an hourglass."],
      ["Parched", "The air is so dry that your tongue sticks."],
      ["Drifted", "A dune has come in by the door and made itself at home."],
      ["Bleached", "Salt has turned everything the colour of bone."],
      ["Dusty", "Dust lies ankle deep, crossed by the tracks of beetles."],
      ["Windworn", "A hot draught has been polishing these walls for ages."],
    ],
  },
  details: [
    "Somebody has scratched a tally by the door and given up at ninety.",
    "A single boot stands in the corner, laced.",
    "You could swear that somebody just whispered, “{name}.”",
    "A chalk arrow points at the ceiling.",
    "Far off, a door closes.",
    "A rat looks you over and is not impressed.",
    "The cobwebs here have been torn, and lately.",
    "Two dice lie where they fell, both showing one.",
    "There is a smell of onions, which is somehow worse than rot.",
    "A bell rope hangs from solid rock.",
    "The last party left a note, {name}, but the mice got to it first.",
    "Claw marks run along the wall at the height of your neck.",
    "A meal has been laid for one, a long time ago.",
  ],
};
