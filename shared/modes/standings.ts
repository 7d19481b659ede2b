import type { HeroClass } from "../content/heroes.ts";
import type { View } from "../rules/view.ts";
import { MODES } from "./index.ts";

export interface Standing {
  /** From 1. Heroes who tie share a rank. */
  rank: number;
  id: number;
  name: string;
  class: HeroClass;
  bot: boolean;
  points: number;
  kills: number;
  deaths: number;
  level: number;
  xp: number;
  hp: number;
}

/** The heroes, the best first. They are ranked from the view, so the order always agrees with the numbers shown. */
export function standingsOf(view: View): Standing[] {
  const { rank: compare } = MODES[view.match.mode];
  const standings: Standing[] = [];
  for (const unit of view.units.toSorted(compare)) {
    const { id, name, class: heroClass, bot, points, kills, deaths, level, xp, hp } = unit;
    if (!heroClass) continue;
    const above = standings.at(-1);
    const rank = above && compare(above, unit) === 0 ? above.rank : standings.length + 1;
    standings.push({ rank, id, name, class: heroClass, bot, points, kills, deaths, level, xp, hp });
  }
  return standings;
}
