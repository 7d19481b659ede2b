import type { Standing } from "../../../shared/modes/standings.ts";
import type { ModeName, Team } from "../../../shared/rules/world.ts";
import { teamName } from "../art/teams.ts";
import { MAIN_MODE } from "../presentation.ts";

/** The teams, the best first. Those with equal points share a rank. */
export function rankedTeams(teams: readonly Team[]): (Team & { rank: number })[] {
  return teams
    .map((team) => ({ ...team, rank: 1 + teams.filter(({ points }) => points > team.points).length }))
    .sort((a, b) => a.rank - b.rank);
}

/** The hero who has won, or the best hero of the team that has. In a draw there is none. */
export function winnerOf(standings: readonly Standing[]): Standing | undefined {
  const [best, ...others] = standings.filter(({ rank }) => rank === 1);
  return others.every(({ team }) => team !== undefined && team === best?.team) ? best : undefined;
}

/** Who has won, as a heading. */
export function verdictOf(standings: readonly Standing[], you: number | null = null): string {
  const winner = winnerOf(standings);
  if (!winner) return standings[0]?.rank === 1 ? "A draw" : "Nobody wins";
  if (!winner.team) return winner.id === you ? "You win!" : `${winner.name} wins`;
  const isYours = standings.some(({ id, team }) => id === you && team === winner.team);
  return isYours ? "Your team wins!" : `${teamName(winner.team)} wins`;
}

/** A match of the main mode in which you came first and somebody did not. */
export function provesSeasoned(mode: ModeName, standings: readonly Standing[], you: number | null): boolean {
  const isFirst = standings.some(({ id, rank }) => id === you && rank === 1);
  return mode === MAIN_MODE && isFirst && standings.some(({ rank }) => rank > 1);
}
