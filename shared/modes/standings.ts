import type { HeroClass } from "../content/heroes.ts";
import type { View } from "../rules/view.ts";
import type { ModeName, Team } from "../rules/world.ts";
import type { Leaver } from "./arena/fields.ts";
import { winsOf } from "./arena/wins.ts";
import { RANKINGS } from "./rankings.ts";

export interface Standing {
  /** From 1. Heroes who tie share a rank, and so do those of a team. */
  rank: number;
  id: number;
  name: string;
  class: HeroClass;
  bot: boolean;
  /** Only in a match with teams. */
  team?: number;
  /** Only where an objective counts captures or rounds: those of the hero's side. They rank before points. */
  wins?: number;
  points: number;
  kills: number;
  deaths: number;
  level: number;
  xp: number;
  hp: number;
  /** Only in classic: where the hero ended. */
  row?: number;
  col?: number;
  /** Only in a dungeon. */
  escaped?: boolean;
  /** Only in an arena: the hero left before the end, with these points. */
  left?: true;
  /** Only in an arena without respawns: its side is the last one standing. */
  outlived?: true;
}

/** The heroes, the best first. They are ranked from the view, so the order always agrees with the numbers shown. */
export function standingsOf(view: View): Standing[] {
  if (!view?.match) throw new TypeError("standingsOf takes a view. For a world, call standingsOf(viewOf(world)).");
  const { rank: compare, details } = RANKINGS[view.match.mode];
  const hasTeams = view.teams?.length > 0;
  const wins = ({ team }: Leaver): Partial<Standing> => (view.match.winsNeeded ? { wins: winsOf(view, team) } : {});
  const standings = [
    ...view.units.flatMap((unit) =>
      standingOf(unit, hasTeams, { hp: unit.hp, ...wins(unit), ...details?.(unit, view) }),
    ),
    ...(view.leavers ?? []).flatMap((leaver) => standingOf(leaver, hasTeams, { left: true, ...wins(leaver) })),
  ].sort(compare);
  if (hasTeams) {
    return rankedTeams(view.teams, standings).flatMap(({ id, rank }) =>
      standings.filter(({ team }) => team === id).map((hero) => ({ ...hero, rank })),
    );
  }
  standings.forEach((hero, index) => {
    const above = standings[index - 1];
    hero.rank = above && compare(above, hero) === 0 ? above.rank : index + 1;
  });
  return standings;
}

/** A hero's row, not yet ranked. A unit without a class has none. */
function standingOf(hero: Leaver, hasTeams: boolean, more: Partial<Standing>): Standing[] {
  const { id, name, class: heroClass, bot, team, points, kills, deaths, level, xp } = hero;
  if (!heroClass) return [];
  const standing = { rank: 0, id, name, class: heroClass, bot, points, kills, deaths, level, xp, hp: 0, ...more };
  return [hasTeams ? { ...standing, team } : standing];
}

/** The teams, the best first: the last one standing, then by wins, then by points, and on equal points one that has not left. */
export function rankedTeams(teams: readonly Team[], standings: readonly Standing[]): (Team & { rank: number })[] {
  const has = ({ id }: Team, test: (hero: Standing) => unknown): number =>
    Number(standings.some((hero) => hero.team === id && test(hero)));
  const outlived = (team: Team): number => has(team, (hero) => hero.outlived);
  const stayed = (team: Team): number => has(team, (hero) => !hero.left);
  const wins = ({ id }: Team): number => standings.find(({ team }) => team === id)?.wins ?? 0;
  const compare = (a: Team, b: Team): number =>
    outlived(b) - outlived(a) || wins(b) - wins(a) || b.points - a.points || stayed(b) - stayed(a);
  return teams
    .map((team) => ({ ...team, rank: 1 + teams.filter((other) => compare(other, team) < 0).length }))
    .sort((a, b) => a.rank - b.rank);
}

/**
 * Who has won a finished match. Nobody has after a draw, or when a party was wiped out. Nor has anybody in standings
 * that lack a first place, as earlier releases stored them when the best team had left.
 */
export function winnersOf(mode: ModeName, standings: readonly Standing[]): Standing[] {
  const first = standings.filter(({ rank }) => rank === 1);
  const isTie = new Set(first.map(({ team, id }) => team ?? id)).size > 1;
  return RANKINGS[mode].winners(isTie ? [] : first, standings);
}
