import type { Outlook } from "../../../bots/outlook.ts";
import { winsOf } from "../wins.ts";

/** Among more heroes than this, the leader is too far away to matter, and too costly to find. */
const MOST_HEROES = 16;
/** More than any points. */
const WIN = 1e6;

/** Where each plays alone, the team of the best enemy, unless the bot is well ahead of it. Only first place wins. */
export function rivalOf({ me, view }: Outlook): number | undefined {
  if (me.botLevel !== "expert" || view.teams.length > 0 || view.units.length > MOST_HEROES) return undefined;
  let rival: number | undefined;
  let best = 0;
  for (const { class: heroClass, team, points } of view.units) {
    const score = WIN * winsOf(view, team) + points;
    if (heroClass && team !== me.team && score > best) [rival, best] = [team, score];
  }
  return rival;
}
