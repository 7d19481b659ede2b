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

/** A hero drinks one unasked on falling below `drunkBelow` of max HP. */
export const POTION = { name: "Potion", drunkBelow: 0.3, heals: 0.4, mostCarried: 2 } as const;

export const TORCH = { name: "Torch" } as const;
