import { HERO_CLASSES, type HeroClass } from "../../../shared/content/heroes.ts";
import { winsOf } from "../../../shared/modes/arena/wins.ts";
import { MODES } from "../../../shared/modes/index.ts";
import { teamOnReturn } from "../../../shared/rules/leaving.ts";
import { classNames } from "../../../shared/rules/ruleset.ts";
import { teamScores } from "../../../shared/rules/teams.ts";
import { Refusal } from "../refusal.ts";
import { capacityOf, isBot, playersOf, rulesIn, type Seat, type SessionState } from "../state.ts";

// Where players and bots are seated. A session without teams counts as one side, team 0, so one rule serves both.

interface Side {
  team: number;
  players: number;
  bots: Seat[];
}

/** How many teams there are. */
export function requireTeams({ options }: SessionState): number {
  if (options.setup.teams === 0) throw new Refusal("not-allowed", "This session has no teams.");
  return options.setup.teams;
}

/** A seat's side, itself included: its team, the whole party in a dungeon, or else itself alone. */
export function teammatesOf({ options, seats }: SessionState, seat: Seat): readonly Seat[] {
  if (MODES[options.setup.mode].isCooperative) return seats;
  return seat.team === 0 ? [seat] : seats.filter(({ team }) => team === seat.team);
}

function sidesOf({ options, seats }: SessionState): Side[] {
  const { teams } = options.setup;
  return Array.from({ length: teams || 1 }, (_, index) => {
    const team = teams === 0 ? 0 : index + 1;
    const members = seats.filter((seat) => seat.team === team);
    const bots = members.filter(isBot);
    return { team, players: members.length - bots.length, bots };
  });
}

/** The first of those that measure least. */
function least<T>(candidates: readonly T[], measure: (one: T) => number): T {
  return candidates.reduce((best, other) => (measure(other) < measure(best) ? other : best));
}

function sizeOf({ players, bots }: Side): number {
  return players + bots.length;
}

/** The team that a player has left in this match, where their hero waits for them. */
export function formerTeam({ phase, world }: SessionState, who: Pick<Seat, "name" | "keyHash">): number | undefined {
  if (phase !== "playing" || !world) return undefined;
  return teamOnReturn(world, { name: who.name, player: who.keyHash ?? undefined });
}

/** The side with the fewest people. Of two, the one that is behind, so that joining again is no way to the winners. */
export function teamForPlayer(state: SessionState): number {
  const world = state.phase === "playing" ? state.world : null;
  const scores = world ? teamScores(world) : [];
  const wins = ({ team }: Side): number => (world ? winsOf(world, team) : 0);
  const pointsOf = ({ team }: Side): number => scores.find(({ id }) => id === team)?.points ?? 0;
  const behindFirst = sidesOf(state).sort((a, b) => wins(a) - wins(b) || pointsOf(a) - pointsOf(b));
  return least(behindFirst, (side) => side.players).team;
}

export function smallestTeam(state: SessionState): number {
  return least(sidesOf(state), sizeOf).team;
}

/** The newest bot of the largest side that has any. */
export function spareBot(state: SessionState): Seat | undefined {
  return least(sidesOf(state), (side) => (side.bots.length > 0 ? -sizeOf(side) : 0)).bots.at(-1);
}

/** Each side's bots, and how many it should have: enough to reach `fillTo` with equal sides, as far as seats allow. */
export function botsWanted(state: SessionState): { team: number; bots: Seat[]; wanted: number }[] {
  const capacity = capacityOf(state);
  const sides = sidesOf(state).map((side) => ({ ...side, wanted: 0 }));
  const share = Math.min(Math.ceil(state.fillTo / sides.length), Math.floor(capacity / sides.length));
  // A host who wants no bots gets none, even if the sides are then unequal.
  const fullSize = state.fillTo === 0 ? 0 : Math.max(share, ...sides.map((side) => side.players));
  for (let free = capacity - playersOf(state).length; free > 0; free--) {
    const smallest = least(sides, ({ players, wanted }) => players + wanted);
    if (smallest.players + smallest.wanted >= fullSize) break;
    smallest.wanted++;
  }
  return sides;
}

/** The class that is rarest on the bot's side, and then in the session. */
export function classForBot(state: SessionState, team: number): HeroClass {
  const heroesOf = (name: HeroClass): Seat[] => state.seats.filter((seat) => seat.class === name);
  // Added classes go first, or in a small match nobody might meet them.
  const classes = [...classNames(rulesIn(state)).slice(HERO_CLASSES.length), ...HERO_CLASSES];
  const rarestFirst = classes.sort((a, b) => heroesOf(a).length - heroesOf(b).length);
  return least(rarestFirst, (name) => heroesOf(name).filter((seat) => seat.team === team).length);
}
