import { copyOfDice, type Dice, diceFromSeed } from "./random.ts";
import type { Tick } from "./tick.ts";
import { playsByRules2, type Unit } from "./world.ts";

/**
 * Dice for the luck that moves a hero. They are made from what everybody sees in this tick, so a world that was made
 * from a view moves its heroes as the real one does. One more blow anywhere changes them, so nobody can plan on them.
 */
export function openDice({ world, now }: Tick, unit: Unit): Dice {
  if (playsByRules2(world)) return world;
  const mixed = (sum: number, value: number): number => Math.imul(sum ^ value, 0x01000193);
  return diceFromSeed(world.units.reduce((sum, { hp, xp }) => mixed(mixed(sum, hp), xp), mixed(now << 10, unit.id)));
}

/** The same for a rule that rolls the world's own dice, as every way to place a hero does. */
export function withOpenDice<T>(tick: Tick, unit: Unit, draw: () => T): T {
  const { world } = tick;
  const dice = openDice(tick, unit);
  if (dice === world) return draw();
  const own = copyOfDice(world);
  Object.assign(world, dice);
  const drawn = draw();
  Object.assign(world, own);
  return drawn;
}
