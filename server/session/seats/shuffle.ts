import { randomInt } from "node:crypto";
import type { Logger } from "pino";
import type { Ratings } from "../ports.ts";
import { playersOf, type Seat, type SessionState } from "../state.ts";
import type { Seating } from "./seating.ts";
import { requireTeams } from "./teams.ts";

interface Deps {
  log: Logger;
  ratings: Ratings;
  seating: Seating;
}

/** Shares the players out into even teams. `ask` fetches their ratings, and a later beat moves them. */
export class Shuffle {
  private readonly state: SessionState;
  private readonly deps: Deps;
  private isAsking = false;
  private rated: ReadonlyMap<Seat, number | undefined> | null = null;

  constructor(state: SessionState, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  ask(): void {
    const { ratings, log } = this.deps;
    requireTeams(this.state);
    if (this.isAsking) return;
    this.isAsking = true;
    const players = playersOf(this.state);
    void ratings
      .ratingsOf(players.map(({ keyHash }) => keyHash))
      .catch((error: unknown): number[] => {
        log.warn({ err: error }, "teams are shuffled without ratings");
        return [];
      })
      .then((values) => {
        this.isAsking = false;
        this.rated = new Map(players.map((seat, index) => [seat, values[index]]));
      });
  }

  finishIfRated(): void {
    const { state, rated } = this;
    const { teams } = state.options.setup;
    this.rated = null;
    if (!rated || teams === 0) return;
    const dealt = evenTeams(playersOf(state), teams, (seat) => rated.get(seat) ?? 0);
    this.deps.seating.setTeams(new Map(dealt.flatMap((members, index) => members.map((seat) => [seat, index + 1]))));
  }
}

/** Teams whose sizes differ by one at most, and which no swap of two players would make more even. Ties are random. */
export function evenTeams<T>(players: readonly T[], count: number, ratingOf: (player: T) => number): T[][] {
  const drawn: T[] = [];
  for (const player of players) drawn.splice(randomInt(drawn.length + 1), 0, player);
  drawn.sort((a, b) => ratingOf(b) - ratingOf(a));
  const teams = Array.from({ length: count }, (_, team) => drawn.filter((_player, index) => index % count === team));
  while (teams.some((one) => teams.some((other) => swapTowardsEven(one, other, ratingOf))));
  return teams;
}

/** A swap helps if it moves less than the whole lead from the stronger team to the weaker. The best moves half. */
function swapTowardsEven<T>(stronger: T[], weaker: T[], ratingOf: (player: T) => number): boolean {
  const strengthOf = (team: T[]): number => team.reduce((sum, player) => sum + ratingOf(player), 0);
  const lead = strengthOf(stronger) - strengthOf(weaker);
  // Without the margin, rounding could have two players change places for ever.
  let least = lead - 1e-6;
  let best: [T, T] | null = null;
  for (const one of stronger) {
    for (const other of weaker) {
      const left = Math.abs(lead - 2 * (ratingOf(one) - ratingOf(other)));
      if (left < least) [least, best] = [left, [one, other]];
    }
  }
  if (!best) return false;
  stronger[stronger.indexOf(best[0])] = best[1];
  weaker[weaker.indexOf(best[1])] = best[0];
  return true;
}
