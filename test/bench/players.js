// Who plays and what they press. It depends only on the seeds, so every server gets the same.

import { HERO_CLASSES } from "../../dist/shared/content/heroes.js";
import { DIRECTIONS } from "../../dist/shared/rules/grid.js";
import { diceFromSeed, pick, roll } from "../../dist/shared/rules/random.js";

const HOLD_MS = { least: 200, most: 1200 };
const STRIKE_GAP_MS = { least: 1000, most: 3000 };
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
  let moveAtMs = roll(dice) * HOLD_MS.most;
  let strikeAtMs = roll(dice) * STRIKE_GAP_MS.most;
  let held = null;
  for (let seq = 1; ; seq++) {
    for (; strikeAtMs < moveAtMs; strikeAtMs += between(STRIKE_GAP_MS)) {
      yield { atMs: strikeAtMs, order: { type: "strike" } };
    }
    const others = DIRECTIONS.filter((dir) => dir !== held);
    held = held && roll(dice) < CHANCE_TO_LET_GO ? null : pick(dice, others);
    yield { atMs: moveAtMs, order: { type: "move", dir: held, seq } };
    moveAtMs += between(HOLD_MS);
  }
}
