import { type Standing, winnersOf } from "../../../shared/modes/standings.ts";
import type { ModeName } from "../../../shared/rules/world.ts";
import { teamName } from "../art/teams.ts";
import { known, t } from "../lib/i18n.ts";
import { isolated } from "../lib/words.ts";
import { MAIN_MODE, PRESENTATIONS } from "./presentation.ts";

/** Who has won, as a heading. */
export function verdictOf(mode: ModeName, standings: readonly Standing[], you: number | null = null): string {
  if (PRESENTATIONS[mode].cooperative) return known("Game over");
  const winners = winnersOf(mode, standings);
  const [best] = winners;
  if (!best) return isDraw(standings) ? t("A draw") : t("Nobody wins");
  const isYours = winners.some(({ id }) => id === you);
  if (best.team) return isYours ? t("Your team wins!") : t("{team} wins", { team: teamName(best.team) });
  return isYours ? t("You win!") : t("{name} wins", { name: isolated(best.name) });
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
  if (out === 0) return t("Nobody got out");
  return out === standings.length
    ? t("Everybody got out")
    : t(
        { message: "{out, plural, other {# of {all} got out}}", comment: "Heroes, out of a dungeon" },
        { out, all: standings.length },
      );
}

/** A match of the main mode that you won and somebody did not. */
export function provesSeasoned(mode: ModeName, standings: readonly Standing[], you: number | null): boolean {
  const winners = winnersOf(mode, standings);
  return mode === MAIN_MODE && winners.some(({ id }) => id === you) && winners.length < standings.length;
}
