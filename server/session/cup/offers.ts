// The games that a cup offers for its next match, and which of them a vote picks.

import { MAP_NAMES } from "../../../shared/content/maps.ts";
import { MODIFIER_NAMES } from "../../../shared/content/modifiers.ts";
import { rulesOf } from "../../../shared/match/setup.ts";
import { DEFAULT_OBJECTIVE, OBJECTIVE_NAMES, OBJECTIVES } from "../../../shared/modes/arena/objectives/all.ts";
import { teamsIn } from "../../../shared/modes/standard-rules.ts";
import { type CupOffer, OFFERS_IN_VOTE } from "../../../shared/protocol/cup.ts";
import { type Dice, diceFromSeed, pick, roll, shuffled } from "../../../shared/rules/random.ts";
import type { SessionOptions, SessionState } from "../state.ts";

/** More heroes than this would crowd a built-in map. A random one grows with the seats. */
const MOST_ON_BUILT_IN_MAP = 16;

/** Each match has a seed of its own, so a session that is played again gets the same offers. */
export function diceOf({ options, matchNumber }: SessionState): Dice {
  return diceFromSeed(options.setup.seed - matchNumber);
}

/** Each has another objective than the match just played. The first has no modifier, and the last has one. */
export function drawOffers(state: SessionState): CupOffer[] {
  const { options, seats } = state;
  const { setup } = options;
  const dice = diceOf(state);
  const fresh = OBJECTIVE_NAMES.filter(
    (objective) => objective !== setup.objective && isPlayable(options, { objective, map: "random", modifiers: [] }),
  );
  const objectives = shuffled(dice, fresh);
  const maps = shuffled(
    dice,
    MAP_NAMES.filter((name) => name !== setup.map && !fresh.some((objective) => OBJECTIVES[objective].map === name)),
  );
  const modifiers = shuffled(dice, MODIFIER_NAMES);
  return Array.from({ length: OFFERS_IN_VOTE }, (_, index) => {
    const objective = objectives[index] ?? setup.objective ?? DEFAULT_OBJECTIVE;
    const ownMap = roll(dice) < 0.5 ? OBJECTIVES[objective].map : undefined;
    const map = seats.length > MOST_ON_BUILT_IN_MAP ? "random" : (ownMap ?? maps[index] ?? "random");
    const twist = roll(dice) < index / (OFFERS_IN_VOTE - 1) ? modifiers.slice(index, index + 1) : [];
    const games = [twist, []].map((names) => ({ objective, map, modifiers: names }));
    // Only the present objective can come to the last resort, and it is known to work with the present modifiers.
    return games.find((game) => isPlayable(options, game)) ?? { objective, map, modifiers: setup.modifiers };
  });
}

/** The offer with the most votes. A tie is settled by lot, and with no votes at all it is the first. */
export function winningOffer(offers: readonly CupOffer[], votes: readonly number[], dice: Dice): CupOffer | undefined {
  if (votes.length === 0) return offers[0];
  const counts = offers.map((_, index) => votes.filter((vote) => vote === index).length);
  return pick(
    dice,
    offers.filter((_, index) => counts[index] === Math.max(...counts)),
  );
}

export function optionsFor(options: SessionOptions, { objective, map, modifiers }: CupOffer): SessionOptions {
  const teams = teamsIn(objective, options.chosenTeams);
  return { ...options, setup: { ...options.setup, objective, map, modifiers, teams } };
}

/** A cup goes on with nobody to refuse, so it offers only what suits the session's seats and house rules. */
function isPlayable(options: SessionOptions, offer: CupOffer): boolean {
  const { mode, objective, modifiers, ruleset, teams, seats } = optionsFor(options, offer).setup;
  try {
    rulesOf({ mode, objective, modifiers, ruleset });
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
  return teams <= seats;
}
