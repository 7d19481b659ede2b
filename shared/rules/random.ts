/** Whatever carries the state of a random sequence. The world does, so saving it saves its luck too. */
export interface Dice {
  random: number;
  /**
   * The seed's bits above 32, which change every roll. Without them, anybody who saw the map could try all states of
   * the dice in minutes, and then know the luck to come.
   */
  diceKey: number;
}

const STEP = 0x9e3779b9;

/** Any safe integer is a seed. */
export function diceFromSeed(seed: number): Dice {
  const random = seed ^ Math.imul(Math.floor(seed / 2 ** 32), STEP);
  return { random, diceKey: (seed / 2 ** 32) | 0 };
}

/** Dice that roll as these would, and leave them as they are. */
export function copyOfDice({ random, diceKey }: Dice): Dice {
  return { random, diceKey };
}

/** A seed of 53 bits, from a source of whole numbers below a limit. It leaves room to count rematches on from it. */
export function secretSeed(below: (limit: number) => number): number {
  return (1 + below(2 ** 21 - 2)) * 2 ** 32 + below(2 ** 32);
}

/** A seed for other dice, which is as hard to find as that of these. */
export function rollSeed(dice: Dice): number {
  return dice.diceKey === 0 ? rollBelow(dice, 2 ** 32) : secretSeed((limit) => rollBelow(dice, limit));
}

/** A number in [0, 1): a Weyl sequence, mixed. */
export function roll(dice: Dice): number {
  dice.random = (dice.random + STEP) | 0;
  const plain = mixed(dice.random);
  // `plain` goes in twice, so that a roll cannot be worked back to the state for each guess of the key.
  const bits = dice.diceKey === 0 ? plain : plain ^ mixed(plain ^ mixed(dice.diceKey));
  return (bits >>> 0) / 2 ** 32;
}

/** MurmurHash3's finalizer. */
function mixed(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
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
