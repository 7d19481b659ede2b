// A try is a session whose every match goes on from one moment of a replay.

import type { BotLevel } from "../../../shared/content/bot-levels.ts";
import type { ModifierName } from "../../../shared/content/modifiers.ts";
import { viewOf } from "../../../shared/match/view.ts";
import { MODES } from "../../../shared/modes/index.ts";
import { standingsOf } from "../../../shared/modes/standings.ts";
import type { SessionRequest } from "../../../shared/protocol/api.ts";
import type { Comparison, RealEnd } from "../../../shared/protocol/moment.ts";
import type { Unit, World } from "../../../shared/rules/world.ts";
import { type Limits, limitNote } from "../../limits.ts";
import { Refusal } from "../refusal.ts";
import type { SessionOptions, SessionState } from "../state.ts";
import { newSeed } from "./daily.ts";

/**
 * It names no match and needs no replay, so it outlives the replay, and gives a try's guests no way to it. It is stored
 * as blobs, so nothing in it is ever changed in place.
 */
export interface Moment {
  /** Made from the view once, and then upgraded as any stored world is. */
  world: World;
  real: RealEnd | null;
  /** The hero for a player who asks for none. */
  hero: number | null;
}

type Choices = Pick<SessionRequest, "seed" | "botLevel" | "coverAbsent" | "autoStart" | "countdown" | "tickRate"> & {
  durationTicks?: number | null;
};

/** The moment settles these, so a request may only repeat what it has. */
const GAME_FIELDS = [
  "mode",
  "objective",
  "modifiers",
  "teams",
  "rotate",
  "cup",
  "map",
  "ruleset",
  "scenario",
  "dungeon",
  "rooms",
  "difficulty",
] as const;

function refuse(message: string): never {
  throw new Refusal("bad-request", message);
}

export function requireTry({ options }: SessionState): void {
  if (!options.moment)
    throw new Refusal("not-allowed", "That is possible only in a session that plays on from a replay.");
}

export function requireNoTry({ options }: SessionState): void {
  if (options.moment)
    throw new Refusal("not-allowed", "This session plays on from a replay, and keeps its heroes and teams.");
}

export function heroesOf({ world }: Moment): Unit[] {
  return world.units.filter((unit) => unit.class);
}

/** A copy to play on. Its rules are shared, since what is worked out from them is kept by their identity. */
export function worldOf({ world }: Moment): World {
  return { ...JSON.parse(JSON.stringify({ ...world, rules: null })), rules: world.rules };
}

export function comparisonOf({ world, real }: Moment): Comparison {
  return { before: standingsOf(viewOf(world)), real };
}

export function withHero(moment: Moment, hero: number | undefined): Moment {
  if (hero === undefined) return moment;
  if (heroesOf(moment).some(({ id }) => id === hero)) return { ...moment, hero };
  refuse(`from.hero: there is no hero ${hero} in the match at tick ${moment.world.tick}`);
}

/** A try has a seat for each hero and is always private, whatever `seats`, `bots`, `public` and `matchmade` say. */
export function optionsOfTry(
  given: Moment,
  request: Choices & Partial<Record<(typeof GAME_FIELDS)[number], unknown>>,
  limits: Limits,
): SessionOptions {
  const { mode, objective, tick, endsAt } = given.world;
  const game = { mode, objective, modifiers: given.world.modifiers as ModifierName[], teams: given.world.teams.length };
  const settled: Record<string, unknown> = { ...game, rotate: false };
  for (const field of GAME_FIELDS) {
    if (request[field] === undefined || JSON.stringify(request[field]) === JSON.stringify(settled[field])) continue;
    refuse(`${field}: a session that plays on from a replay keeps that replay's game`);
  }
  const { seed = newSeed(), durationTicks = endsAt, tickRate = MODES[mode].defaults.tickRate } = request;
  if (tickRate > limits.maxTickRate) refuse(`tickRate: too high. ${limitNote(limits, "maxTickRate")}`);
  if (durationTicks !== null && durationTicks <= tick) {
    refuse(`durationTicks: it is the match's last tick, so it must be more than ${tick}`);
  }
  const moment = request.botLevel ? withBotLevel(given, request.botLevel) : given;
  const heroes = heroesOf(moment);
  return {
    setup: { ...game, seed, seats: heroes.length, durationTicks },
    moment,
    chosenTeams: game.teams,
    rotate: false,
    bots: heroes.length,
    botLevel: (heroes.find(({ bot }) => bot) ?? heroes[0])?.botLevel ?? "normal",
    coverAbsent: request.coverAbsent ?? true,
    public: false,
    matchmade: false,
    autoStart: request.autoStart ?? false,
    countdown: request.countdown ?? true,
    tickRate,
    daily: null,
  };
}

/** Unless a level is asked for, each hero keeps its own. */
function withBotLevel(moment: Moment, botLevel: BotLevel): Moment {
  const { world } = moment;
  return { ...moment, world: { ...world, units: world.units.map((unit) => ({ ...unit, botLevel })) } };
}
