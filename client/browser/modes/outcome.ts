import { type Standing, winnersOf } from "../../../shared/modes/standings.ts";
import type { ModeName } from "../../../shared/rules/world.ts";

import { teamName } from "../art/teams.ts";
import { isolated } from "../lib/words.ts";
import { MAIN_MODE, PRESENTATIONS } from "./presentation.ts";

/** Who has won, as a heading. */
export function verdictOf(mode: ModeName, standings: readonly Standing[], you: number | null = null): string {
  if (PRESENTATIONS[mode].cooperative) return "Game over";
  const winners = winnersOf(mode, standings);
  const [best] = winners;
  if (!best) return isDraw(standings) ? "A draw" : "Nobody wins";
  const isYours = winners.some(({ id }) => id === you);
  if (best.team) return isYours ? "Your team wins!" : `${teamName(best.team)} wins`;
  return isYours ? "You win!" : `${isolated(best.name)} wins`;
}

/** The captures or rounds of one side against the best other's, as " 3 : 1". It is empty where only points count. */
export function marginOf(standings: readonly Standing[], { id, team, wins }: Standing): string {
  const rival = standings.find((other) => (other.team ?? other.id) !== (team ?? id));
  return wins === undefined || !rival ? "" : ` ${wins} : ${rival.wins}`;
}

function isDraw(standings: readonly Standing[]): boolean {
  return new Set(standings.filter(({ rank }) => rank === 1).map(({ team, id }) => team ?? id)).size > 1;
}

/** How it ended for a party, whose winners are those who got out. */
export function fateOf(mode: ModeName, standings: readonly Standing[]): string {
  const { length: out } = winnersOf(mode, standings);
  if (out === 0) return "Nobody got out";
  return out === standings.length ? "Everybody got out" : `${out} of ${standings.length} got out`;
}

/** A match of the main mode that you won and somebody did not. */
export function provesSeasoned(mode: ModeName, standings: readonly Standing[], you: number | null): boolean {
  const winners = winnersOf(mode, standings);
  return mode === MAIN_MODE && winners.some(({ id }) => id === you) && winners.length < standings.length;
}
