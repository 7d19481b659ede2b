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

/** These are fetched with the dungeon's cards. Each relic has one. */
export const DUNGEON_ICON_SOURCES = {
  camp: "campfire",
  blast: "quake-stomp",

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
} as const;

export type DungeonIconName = keyof typeof DUNGEON_ICON_SOURCES;
