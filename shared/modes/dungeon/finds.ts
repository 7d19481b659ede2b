/** Each treasure's points. */
export const TREASURES: Readonly<Record<string, number>> = {
  "Purse of coins": 2,
  "Silver ring": 3,
  "Ivory comb": 3,
  "String of pearls": 4,
  "Gold cup": 5,
  "Jade idol": 6,
  "Uncut ruby": 8,
};

/** What each trap does to the hero who steps on it. It stays armed. */
export const TRAPS: Readonly<Record<string, { hpShare: number; holdTicks: number }>> = {
  "Dart trap": { hpShare: 0.15, holdTicks: 0 },
  "Spiked pit": { hpShare: 0.25, holdTicks: 6 },
  "Iron snare": { hpShare: 0.1, holdTicks: 20 },
};

export const POTION = { name: "Potion" } as const;

export const TORCH = { name: "Torch" } as const;

/** A generated dungeon's keys, in the order in which it needs them. */
export const KEY_NAMES = ["Iron key", "Brass key", "Bone key", "Silver key"] as const;
