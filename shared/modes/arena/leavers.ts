import { isPlayers } from "../../rules/leaving.ts";
import type { Tick } from "../../rules/tick.ts";
import { newUnit } from "../../rules/units.ts";
import { shownPoints } from "../../rules/view.ts";
import type { Unit, World } from "../../rules/world.ts";
import type { Leaver } from "./fields.ts";
import { winsOf } from "./wins.ts";

/**
 * Those who have left and still have a place in the standings, since points win whoever is there at the end: every
 * player who has scored, and the last hero of a team that has points and nobody else to show them.
 */
export function leaversOf(world: World): Leaver[] {
  const { departures, teams, units } = world;
  const gone = departures.map(({ hero }) => hero);
  const listed = gone.filter((hero) => isPlayers(hero) && shownPoints(hero) + winsOf(world, hero.team) > 0);
  for (const { id, points } of teams) {
    const isMember = ({ team }: Unit): boolean => team === id;
    const last = gone.findLast(isMember);
    if (last && points + winsOf(world, id) > 0 && !units.some(isMember) && !listed.some(isMember)) listed.push(last);
  }
  return listed.sort((a, b) => a.id - b.id).map(leaverOf);
}

/** The other way round, for a world that is made from a view. They keep their places, and nobody comes back as one. */
export function restoreLeavers(tick: Tick, leavers: readonly Leaver[]): void {
  for (const { id, name, team, xp, ...rest } of leavers) {
    const hero = newUnit(tick, id, team, { name, hp: 1, xp, weapon: null });
    const { bot, points, kills, deaths, level } = rest;
    Object.assign(hero, { class: rest.class, bot, points, kills, deaths, level, player: `leaver ${id}` });
    tick.world.departures.push({ hero, leftAt: tick.now, isVacant: false });
    tick.world.entrants++;
  }
}

function leaverOf(hero: Unit): Leaver {
  const { id, name, team, bot, kills, deaths, level, xp } = hero;
  return { id, name, class: hero.class, team, bot, points: shownPoints(hero), kills, deaths, level, xp };
}
