/** Whatever carries the state of a random sequence. The world does, so saving it saves its luck too. */
export interface Dice {
  random: number;
}

/** Any safe integer is a seed; the bits above 32 are folded in. */
export function diceFromSeed(seed: number): Dice {
  return { random: (seed ^ Math.imul(Math.floor(seed / 2 ** 32), 0x9e3779b9)) | 0 };
}

/** A number in [0, 1): a Weyl sequence passed through MurmurHash3's finalizer. */
export function roll(dice: Dice): number {
  dice.random = (dice.random + 0x9e3779b9) | 0;
  let mixed = Math.imul(dice.random ^ (dice.random >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** A whole number from 0 up to, but not including, `limit`. */
export function rollBelow(dice: Dice, limit: number): number {
  return Math.floor(roll(dice) * limit);
}

export function pick<T>(dice: Dice, choices: readonly T[]): T {
  return choices[rollBelow(dice, choices.length)] as T;
}

export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, order: roll(dice) }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}
