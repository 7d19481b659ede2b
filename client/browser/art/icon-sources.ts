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

  battle: "crossed-swords",
  shrine: "diamond-trophy",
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
