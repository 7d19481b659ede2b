import type { RelicName } from "../../../shared/content/relics.ts";

/** Our name for each icon, and its name at game-icons.net (CC BY 3.0). The build bundles these and no others. */
export const ICON_SOURCES = {
  execute: "broadsword",
  slam: "hammer-drop",
  fireblast: "burning-dot",
  ignite: "flame",
  backstab: "backstab",
  paralysis: "poison",
  drain: "life-tap",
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
  lava: "lava",
  slow: "snail",
  delay: "network-bars",

  dagger: "plain-dagger",
  spear: "stone-spear",
  sword: "broadsword",
  bow: "bow-arrow",
  axe: "battle-axe",
  potion: "round-potion",
  torch: "torch",
  treasure: "chest",
  trap: "mantrap",
  key: "key",

  battle: "crossed-swords",
  thicket: "high-grass",
  crown: "crown",
  door: "exit-door",
  lock: "plain-padlock",
  sound: "speaker",
  silence: "speaker-off",
  play: "play-button",
  pause: "pause-button",
  chat: "chat-bubble",
  help: "help",
} as const;

export type IconName = keyof typeof ICON_SOURCES;

/** One of the icons above, or one that a mode or an objective brings along: an SVG path in a square of 512. */
export type AnyIcon = IconName | { name: string; path: string };

/** These are fetched with the dungeon's cards. */
export const DUNGEON_ICON_SOURCES = {
  camp: "campfire",
  blast: "quake-stomp",
} as const;

export type DungeonIconName = keyof typeof DUNGEON_ICON_SOURCES;

/** These are fetched when the first is shown, by `RelicIcon` in relic-icon.tsx. */
export const RELIC_ICON_SOURCES: Readonly<Record<RelicName, string>> = {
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
