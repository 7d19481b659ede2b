import { keyOf, type Place, visitRing } from "../../../../rules/grid.ts";
import { findEvenIfGone } from "../../../../rules/leaving.ts";
import { isHidden, payUnseen } from "../../../../rules/thickets.ts";
import { crowdAt, isFoe, isInPlay, type Tick } from "../../../../rules/tick.ts";
import { addAllById, findById, putById, type Unit, type World } from "../../../../rules/world.ts";
import { finalFactorAt } from "../../standing.ts";
import type { Turf, TurfSettings } from "./fields.ts";
import { turfAt, worthTo } from "./worth.ts";

export function takeTiles({ world }: Tick, hero: Unit, places: readonly Place[]): void {
  if (world.rules.settings.turf) for (const place of places) takeTile(world, hero, place);
}

/** A tile of the hero's own side changes hands only to be worth more. With `fresh`, one that nobody had goes there. */
function takeTile(world: World, hero: Unit, place: Place, fresh?: Map<number, Turf>): void {
  const worth = worthTo(world, world.rules, hero, place);
  const old = turfAt(world, place);
  if (worth === 0 || (old?.team === hero.team && old.worth >= worth)) return;
  const tile = { id: keyOf(place), row: place.row, col: place.col, team: hero.team, hero: hero.id, worth };
  if (old || !fresh) putById(world.turf, tile);
  else if (!fresh.has(tile.id)) fresh.set(tile.id, tile);
}

/** A player who comes back has the tiles that nobody has taken meanwhile. */
export function returnTiles(world: World, { id, team }: Unit, former: Unit): void {
  if (world.teams.length > 0 && team !== former.team) return;
  world.turf = world.turf.map((tile) => (tile.hero === former.id ? { ...tile, hero: id, team } : tile));
}

export function playTurf(tick: Tick): void {
  const { world, now } = tick;
  const settings = world.rules.settings.turf;
  if (!settings) return;
  // On a large map, adding each tile by itself would move most of the table for every hero.
  const fresh = new Map<number, Turf>();
  for (const hero of world.units) {
    // A hidden hero takes nothing, since the tile would show where it is. Nor does one who is in a battle.
    if (hero.class && isInPlay(tick, hero) && !isHidden(tick, hero) && !isContested(tick, hero))
      takeTile(world, hero, hero, fresh);
  }
  addAllById(world.turf, [...fresh.values()]);
  if (now % settings.payEveryTicks === 0) payTurf(tick, settings);
}

function isContested(tick: Tick, hero: Unit): boolean {
  const crowd = crowdAt(tick, hero);
  return crowd.length > 1 && crowd.some((other) => isFoe(tick, hero, other) && !isHidden(tick, other));
}

/** This runs before deaths are settled, while the victim still lies where it fell. */
export function takeFromFallen(tick: Tick): void {
  const { world } = tick;
  const steps = world.rules.settings.turf?.killSteps ?? -1;
  // So far, the only deaths are those of heroes who left in a fight.
  const fled = tick.events.flatMap((event) => (event.type === "death" && findEvenIfGone(world, event.unit)) || []);
  for (const victim of [...fled, ...tick.wounds.keys()]) {
    const killer = victim.class && victim.hp === 0 && findById(world.units, victim.woundedBy);
    if (!killer) continue;
    const take = (row: number, col: number): boolean => {
      takeTile(world, killer, { room: victim.room, row, col });
      return false;
    };
    for (let ring = 0; ring <= steps; ring++) visitRing(victim, ring, take);
  }
}

/** A tile pays the hero who took it. If that hero has left, it pays its team. */
function payTurf({ world, now }: Tick, settings: TurfSettings): void {
  const pay = (settings.pointsPerHundred / 100) * finalFactorAt(settings, now, world.endsAt);
  const orphaned = new Map<number, number>();
  for (const { hero: id, team, worth } of world.turf) {
    const hero = findById(world.units, id);
    if (hero?.team === team) payUnseen(hero, pay * worth);
    else orphaned.set(team, (orphaned.get(team) ?? 0) + pay * worth);
  }
  for (const [team, points] of orphaned) {
    const heirs = world.teams.length > 0 ? world.units.filter((unit) => unit.team === team) : [];
    for (const heir of heirs) payUnseen(heir, points / heirs.length);
  }
}
