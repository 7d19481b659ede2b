// The games that a cup offers for its next match, and which of them a vote picks.

import { MAP_NAMES } from "../../../shared/content/maps.ts";
import { MODIFIER_NAMES } from "../../../shared/content/modifiers.ts";
import { WALL } from "../../../shared/content/terrain.ts";
import { rulesOf } from "../../../shared/match/setup.ts";
import { DEFAULT_OBJECTIVE, OBJECTIVE_NAMES, OBJECTIVES } from "../../../shared/modes/arena/objectives/all.ts";
import { teamsIn } from "../../../shared/modes/standard-rules.ts";
import { type CupOffer, OFFERS_IN_VOTE } from "../../../shared/protocol/cup.ts";
import { type Dice, diceFromSeed, pick, roll, shuffled } from "../../../shared/rules/random.ts";
import type { Offered } from "../options/offered.ts";
import type { SessionOptions, SessionState } from "../state.ts";
import type { DrawnOffer } from "./state.ts";

/** More heroes than this would crowd a built-in map. A random one grows with the seats. */
const MOST_ON_BUILT_IN_MAP = 16;
/** A server's own map is offered only if it has so many tiles of ground for each hero. */
const LEAST_TILES_A_HERO = 4;

/** Each match has a seed of its own, so a session that is played again gets the same offers. */
export function diceOf({ options, matchNumber }: SessionState): Dice {
  return diceFromSeed(options.setup.seed - matchNumber);
}

/** One of them is on a map of the server's own, if it has one with room, other than the one just played. */
export function drawOffers(state: SessionState, ownMaps: readonly Offered<"map">[]): DrawnOffer[] {
  const dice = diceOf(state);
  const offers = drawBuiltIn(state, dice);
  const suits = ({ name, value }: Offered<"map">): boolean =>
    name !== state.options.offeredMap?.name &&
    value.join("").replaceAll(WALL, "").length >= LEAST_TILES_A_HERO * state.seats.length;
  const own = shuffled(dice, ownMaps).find(suits);
  if (!own) return offers;
  const chosen = pick(dice, offers);
  return offers.map((offer) =>
    offer === chosen ? { ...offer, map: own.name, mapTitle: own.title, tiles: own.value } : offer,
  );
}

/** Each has another objective than the match just played. The first has no modifier, and the last has one. */
function drawBuiltIn({ options, seats }: SessionState, dice: Dice): CupOffer[] {
  const { setup } = options;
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
export function winningOffer(
  offers: readonly DrawnOffer[],
  votes: readonly number[],
  dice: Dice,
): DrawnOffer | undefined {
  if (votes.length === 0) return offers[0];
  const counts = offers.map((_, index) => votes.filter((vote) => vote === index).length);
  return pick(
    dice,
    offers.filter((_, index) => counts[index] === Math.max(...counts)),
  );
}

export function optionsFor(options: SessionOptions, offer: DrawnOffer): SessionOptions {
  const { objective, map, mapTitle, tiles, modifiers } = offer;
  const teams = teamsIn(objective, options.chosenTeams);
  const offeredMap = mapTitle === undefined ? undefined : { name: map, title: mapTitle };
  return { ...options, setup: { ...options.setup, objective, map: tiles ?? map, modifiers, teams }, offeredMap };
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
