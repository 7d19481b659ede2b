import { isPlayers } from "../../rules/leaving.ts";
import { isAlive, type World } from "../../rules/world.ts";

/** Whether at most one side is standing, of several that there have been. Whoever starts alone waits for a rival. */
export function isFoughtOut({ units, departures, entrants }: World): boolean {
  const heroes = units.filter((unit) => unit.class);
  if (heroes.length > 0 && !heroes.some(isAlive)) return true;
  if (entrants < 2) return false;
  if (new Set(heroes.filter(isAlive).map(({ team }) => team)).size > 1) return false;
  const gone = departures.map(({ hero }) => hero).filter((hero) => isPlayers(hero) || !isAlive(hero));
  return new Set([...heroes, ...gone].map(({ team }) => team)).size > 1;
}
