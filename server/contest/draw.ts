import type { HeroClass } from "../../shared/content/heroes.ts";
import { type Dice, diceFromSeed, rollSeed, shuffled } from "../../shared/rules/random.ts";

export interface Format {
  seed: number;
  contestants: number;
  matches: number;
  /** How many contestants meet in a match, and how many heroes each of them has. */
  sides: number;
  heroesPerSide: number;
  classes: readonly HeroClass[];
}

/** A match that is yet to be played. */
export interface Fixture {
  /** From 1. */
  number: number;
  seed: number;
  /** In the order of their seats. */
  sides: { contestant: number; classes: HeroClass[] }[];
}

/** With two, three, four or six in a match, everybody then plays each of four classes equally often. */
export const MATCHES_EACH = 12;

/** The length of a contest that is not told otherwise: the fewest whole rounds in which each bot plays enough. */
export function usualMatches(contestants: number, sides: number): number {
  return contestants * Math.ceil(MATCHES_EACH / sides);
}

/**
 * As in duplicate bridge, the matches of a round share a seed, and each seat keeps its class. A round has as many matches
 * as there are contestants, and everybody takes every seat once. Only their opponents differ.
 */
export function drawFixtures({ seed, contestants, matches, sides, heroesPerSide, classes }: Format): Fixture[] {
  const dice = diceFromSeed(seed);
  const nextClass = dealer(dice, classes);
  const fixtures: Fixture[] = [];
  while (fixtures.length < matches) {
    const roundSeed = rollSeed(dice);
    const seats = upTo(sides).map(() => upTo(heroesPerSide).map(nextClass));
    const circle = shuffled(dice, upTo(contestants));
    const left = matches - fixtures.length;
    const round = left >= contestants ? wholeRound(dice, contestants, sides) : partOfRound(left, contestants, sides);
    for (const places of round) {
      fixtures.push({
        number: fixtures.length + 1,
        seed: roundSeed,
        sides: places.map((place, seat) => ({
          contestant: circle[place % contestants] ?? 0,
          classes: seats[seat] ?? [],
        })),
      });
    }
  }
  return fixtures;
}

/** The places on the circle that meet in each match. They lie far apart, so that each bot meets many others. */
function wholeRound(dice: Dice, contestants: number, sides: number): number[][] {
  const offsets = shuffled(dice, upTo(contestants)).slice(0, sides);
  return upTo(contestants).map((match) => offsets.map((offset) => match + offset));
}

/** Each match takes the next few on the circle, so that nobody plays twice before all have played once. */
function partOfRound(matches: number, contestants: number, sides: number): number[][] {
  let shift = 0;
  return upTo(matches).map((match) => {
    // Once it has come full circle, the same bots would take the same seats.
    if (match > 0 && (match * sides) % contestants === 0) shift++;
    return upTo(sides).map((seat) => match * sides + shift + seat);
  });
}

/** Deals every card once before it deals any again. */
function dealer<T>(dice: Dice, cards: readonly T[]): () => T {
  let deck: T[] = [];
  return () => {
    if (deck.length === 0) deck = shuffled(dice, cards);
    return deck.pop() as T;
  };
}

function upTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
