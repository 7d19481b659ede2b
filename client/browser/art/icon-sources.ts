import type { RelicName } from "../../../shared/content/relics.ts";

// Our name for each icon, and its name at game-icons.net (CC BY 3.0). The build takes these and no others.

/** The stage draws these, so their outlines are in the script. */
export const STAGE_ICON_SOURCES = {
  slam: "hammer-drop",
  fireblast: "burning-dot",
  ignite: "flame",
  paralysis: "poison",
  deflect: "shield-reflect",

  charge: "shield-bash",
  meteor: "burning-meteor",
  hook: "meat-hook",
  swap: "body-swapping",
  rampart: "brick-wall",
  wildfire: "fire-zone",
  overgrow: "sprout",
  quicksand: "sands-of-time",
  haunt: "ghost",

  heal: "health-normal",
  burn: "fire",
  slow: "snail",

  dagger: "plain-dagger",
  spear: "stone-spear",
  sword: "broadsword",
  bow: "bow-arrow",
  axe: "battle-axe",

  battle: "crossed-swords",
  thicket: "high-grass",
  crown: "crown",
  door: "exit-door",
} as const;

/** The same for a dungeon, whose looks bring them along. */
export const DUNGEON_ICON_SOURCES = {
  potion: "round-potion",
  torch: "torch",
  treasure: "chest",
  trap: "mantrap",
  key: "key",
  lock: "plain-padlock",
} as const;

const RELIC_ICON_SOURCES: Readonly<Record<RelicName, string>> = {
  ramsHorn: "hunting-horn",
  ploughshare: "plow",
  emberHeart: "burning-embers",
  fallenStar: "falling-star",
  barbedHook: "fishing-hook",
  longChain: "crossed-chains",
  lodestone: "magnet",
  mercyBell: "ringing-bell",
  pilgrimsSoil: "footprint",
  leechTooth: "fangs",
  thornMail: "spiked-armor",
  hourglass: "hourglass",
  wolfPelt: "wolf-head",
  hawkFeather: "feather",
  lovingCup: "holy-grail",
  warBanner: "knight-banner",
  longLance: "barbed-spear",
  ironSpurs: "cowboy-boot",
  spikedWall: "spiked-wall",
  hearthStone: "rune-stone",
  thunderEgg: "dinosaur-egg",
  phoenixFeather: "feathered-wing",
  tarPot: "cauldron",
  bonfire: "celebration-fire",
  grapnel: "grapple",
  brambleSeed: "thorny-vine",
  shadowCloak: "cloak",
  healingMoss: "curled-leaf",
  farLens: "spyglass",
  sinkhole: "hole",
  mirage: "oasis",
  sunGlass: "magnifying-glass",
  swiftBoots: "wingfoot",
  reapersCoin: "two-coins",
};

/** These are in one image file, which markup can show and the stage cannot. */
export const IMAGE_ICON_SOURCES = {
  execute: "broadsword",
  backstab: "backstab",
  drain: "life-tap",
  lava: "lava",
  camp: "campfire",
  blast: "quake-stomp",
  delay: "network-bars",
  sound: "speaker",
  silence: "speaker-off",
  play: "play-button",
  pause: "pause-button",
  stepBack: "previous-button",
  stepOn: "next-button",
  again: "anticlockwise-rotation",
  chat: "chat-bubble",
  help: "help",
  signal: "position-marker",
  emote: "drama-masks",
  ...DUNGEON_ICON_SOURCES,
  ...RELIC_ICON_SOURCES,
} as const;

export type StageIconName = keyof typeof STAGE_ICON_SOURCES;
export type DungeonIconName = keyof typeof DUNGEON_ICON_SOURCES;
export type IconName = StageIconName | keyof typeof IMAGE_ICON_SOURCES;

/** One that the stage knows, or one that a mode or an objective brings along: an SVG path in a square of 512. */
export type StageIcon = StageIconName | { name: string; path: string };
export type AnyIcon = IconName | StageIcon;
