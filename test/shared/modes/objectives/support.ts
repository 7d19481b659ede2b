import { createWorld, viewOf } from "../../../../shared/index.ts";
import { standingsOf, winnersOf } from "../../../../shared/modes/standings.ts";
import { ground } from "../../stage.ts";

/** Knights of people on plain Desert, without items or shields. `teams` lists the team of each, or is their number. */
export function contest(objective, teams, setup = {}) {
  const sides = Array.isArray(teams) ? teams : Array(teams).fill(undefined);
  const heroes = sides.map((team, index) => ({ ...entrant(index + 1), team }));
  const count = Array.isArray(teams) ? Math.max(...teams) : 0;
  const map = ground("D", 11, 21);
  const world = createWorld({ mode: "arena", objective, seed: 1, map, teams: count, heroes, ...setup });
  world.items = [];
  for (const hero of world.units) hero.shieldedUntil = 0;
  return { world, heroes: [...world.units], settings: world.rules.settings[objective] };
}

function entrant(id) {
  return { id, name: `Hero ${id}`, class: "knight" };
}

export function put(hero, { row, col }) {
  Object.assign(hero, { row, col });
}

export const leave = (unit) => ({ type: "leave", unit });

/** The player of hero `was` comes under a new id, as on a server. Without one it is a stranger. */
export const join = (id, was = id, team) => ({ type: "join", hero: { ...entrant(was), id, team } });

export function winnerIds(world) {
  return winnersOf("arena", standingsOf(viewOf(world))).map(({ id }) => id);
}
