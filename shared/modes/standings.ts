import type { HeroClass } from "../content/heroes.ts";
import type { View } from "../rules/view.ts";
import { findById, type ModeName } from "../rules/world.ts";
import { MODES } from "./index.ts";

export interface Standing {
  /** From 1. Heroes who tie share a rank, and so do those of a team. */
  rank: number;
  id: number;
  name: string;
  class: HeroClass;
  bot: boolean;
  /** Only in a match with teams. */
  team?: number;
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
}

/** The heroes, the best first. They are ranked from the view, so the order always agrees with the numbers shown. */
export function standingsOf(view: View): Standing[] {
  const { rank: compare, details } = MODES[view.match.mode];
  const standings: Standing[] = [];
  for (const unit of view.units.toSorted(compare)) {
    const { id, name, class: heroClass, bot, points, kills, deaths, level, xp, hp } = unit;
    if (!heroClass) continue;
    const above = standings.at(-1);
    const rank = above && compare(above, unit) === 0 ? above.rank : standings.length + 1;
    standings.push({ rank, id, name, class: heroClass, bot, points, kills, deaths, level, xp, hp, ...details?.(unit) });
  }
  return view.teams?.length ? byTeam(view, standings) : standings;
}

/** Who has won a finished match. Nobody has after a draw, or when a party was wiped out. */
export function winnersOf(mode: ModeName, standings: readonly Standing[]): Standing[] {
  const first = standings.filter(({ rank }) => rank === standings[0]?.rank);
  const isTie = new Set(first.map(({ team, id }) => team ?? id)).size > 1;
  return MODES[mode].winners(isTie ? [] : first, standings);
}

/** Teams rank by their points alone. Within one, its heroes keep their order. */
function byTeam({ teams, units }: View, standings: readonly Standing[]): Standing[] {
  return teams
    .toSorted((a, b) => b.points - a.points)
    .flatMap(({ id, points }) => {
      const rank = 1 + teams.filter((other) => other.points > points).length;
      return standings
        .filter((hero) => findById(units, hero.id)?.team === id)
        .map((hero) => ({ ...hero, rank, team: id }));
    });
}
