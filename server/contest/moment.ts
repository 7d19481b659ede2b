import { worldFrom } from "../../shared/match/world-from.ts";
import type { Entrant } from "../../shared/rules/units.ts";
import type { View } from "../../shared/rules/view.ts";
import { findById, type World } from "../../shared/rules/world.ts";

// A contest whose matches all go on from one moment of a replay. Its sides are the seats that the draw deals.

/** The heroes of each side, in the order of their ids. */
export function sidesIn({ units }: View): Pick<Entrant, "id" | "class">[][] {
  const heroes = units.flatMap(({ id, team, class: heroClass }) => (heroClass ? { id, team, class: heroClass } : []));
  const teams = new Set(heroes.map(({ team }) => team));
  return [...teams].map((team) => heroes.filter((hero) => hero.team === team));
}

/** The world at that moment, with its heroes handed to those who now play them. It ends after `ticks` more at the latest. */
export function worldAt(moment: View, seed: number, heroes: readonly Entrant[], ticks?: number | null): World {
  const world = worldFrom(moment, seed);
  for (const { id, name, bot = false, botLevel = "normal" } of heroes) {
    // A class that the earlier player had asked for is not the draw's.
    Object.assign(findById(world.units, id) ?? {}, { name, bot, botLevel, nextClass: null });
  }
  if (ticks) world.endsAt = Math.min(world.endsAt ?? Number.POSITIVE_INFINITY, world.tick + ticks);
  return world;
}
