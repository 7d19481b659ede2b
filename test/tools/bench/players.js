// Who plays, and what they press where only the rules are timed. Against a server they play what recording.js gives them.

import { HERO_CLASSES } from "../../../dist/shared/content/heroes.js";
import { DIRECTIONS } from "../../../dist/shared/rules/grid.js";
import { diceFromSeed, pick, roll } from "../../../dist/shared/rules/random.js";

const HOLD_MS = { least: 200, most: 1200 };
const STRIKE_GAP_MS = { least: 1000, most: 3000 };
/** About a cooldown. A skill without a target aims at the nearest enemy in range. */
const SKILL_GAP_MS = { least: 3000, most: 6000 };
const SECOND_SKILL_GAP_MS = { least: 10_000, most: 20_000 };
const CHANCE_TO_LET_GO = 0.1;

/** Seats count from 1. */
export function heroAt(seat) {
  return { id: seat, name: `Player ${seat}`, class: HERO_CLASSES[seat % HERO_CLASSES.length] };
}

export function heroesUpTo(count) {
  return Array.from({ length: count }, (_, index) => heroAt(index + 1));
}

/** One player's orders without end, each with its time since the start: about two a second. */
export function* ordersOf(seed, seat) {
  const dice = diceFromSeed(seed * 10_000 + seat);
  const between = ({ least, most }) => least + roll(dice) * (most - least);
  let held = null;
  let seq = 0;
  const turn = () => {
    const others = DIRECTIONS.filter((dir) => dir !== held);
    held = held && roll(dice) < CHANCE_TO_LET_GO ? null : pick(dice, others);
    return { type: "move", dir: held, seq: ++seq };
  };
  const habits = [
    { gapMs: HOLD_MS, order: turn },
    { gapMs: STRIKE_GAP_MS, order: () => ({ type: "strike" }) },
    { gapMs: SKILL_GAP_MS, order: () => ({ type: "skill" }) },
    { gapMs: SECOND_SKILL_GAP_MS, order: () => ({ type: "skill", slot: 2 }) },
  ].map((habit) => ({ ...habit, atMs: roll(dice) * habit.gapMs.most }));
  for (;;) {
    const next = habits.reduce((soonest, habit) => (habit.atMs < soonest.atMs ? habit : soonest));
    yield { atMs: next.atMs, order: next.order() };
    next.atMs += between(next.gapMs);
  }
}
