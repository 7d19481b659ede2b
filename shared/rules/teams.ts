import { shownPoints } from "./view.ts";
import { findById, type Team, type Unit, type World } from "./world.ts";

/** How many teams a match may have. With 0 each plays alone. */
export const TEAM_COUNTS: readonly number[] = [0, 2, 3, 4];

/** Each team with all its points: those of its heroes, as they are shown, and those of heroes who have left. */
export function teamScores({ teams, units }: World): Team[] {
  return teams.map(({ id, points }) => ({
    id,
    points: units.reduce((sum, unit) => (unit.team === id ? sum + shownPoints(unit) : sum), points),
  }));
}

/** Otherwise a player who took a bot's place would cost their team all that the bot had earned. */
export function bankPoints({ teams }: World, leaver: Unit): void {
  const team = findById(teams, leaver.team);
  if (team) team.points += shownPoints(leaver);
}

/** The points go back to a hero who returns. */
export function unbankPoints({ teams }: World, leaver: Unit): void {
  const team = findById(teams, leaver.team);
  if (team) team.points -= shownPoints(leaver);
}

/** The team that was asked for, if there is one of that number, and otherwise the smallest. */
export function teamToJoin({ teams, units }: World, asked: number | undefined): number | undefined {
  const sizeOf = ({ id }: Team): number => units.filter((unit) => unit.team === id).length;
  return (teams.find(({ id }) => id === asked) ?? teams.toSorted((a, b) => sizeOf(a) - sizeOf(b))[0])?.id;
}
