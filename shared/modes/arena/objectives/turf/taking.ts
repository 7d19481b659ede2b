import { keyOf, type Place, visitRing } from "../../../../rules/grid.ts";
import { NO_HANDICAP } from "../../../../rules/handicaps.ts";
import { findEvenIfGone } from "../../../../rules/leaving.ts";
import { isHidden, payUnseen } from "../../../../rules/thickets.ts";
import { crowdAt, isFoe, isInPlay, type Tick } from "../../../../rules/tick.ts";
import { addAllById, findById, putById, type Unit, type World } from "../../../../rules/world.ts";
import { finalFactorAt } from "../../standing.ts";
import type { Turf, TurfSettings } from "./fields.ts";
import { worthTo } from "./worth.ts";

/**
 * The tiles that nobody had before a tick. `playTurf` adds them to the table together: on a large map, adding each by
 * itself would move most of the table every time.
 */
const freshTiles = new WeakMap<Tick, Map<number, Turf>>();

function freshIn(tick: Tick): Map<number, Turf> {
  const fresh = freshTiles.get(tick) ?? new Map<number, Turf>();
  freshTiles.set(tick, fresh);
  return fresh;
}

export function takeTiles(tick: Tick, hero: Unit, places: readonly Place[]): void {
  const { world } = tick;
  if (world.rules.settings.turf) for (const place of places) takeTile(world, hero, place, freshIn(tick));
}

/** A tile of the hero's own side changes hands only to be worth more. */
function takeTile(world: World, hero: Unit, place: Place, fresh: Map<number, Turf>): void {
  const id = keyOf(place);
  const listed = findById(world.turf, id);
  const old = listed ?? fresh.get(id);
  const worth = worthTo(world, world.rules, hero, place);
  if (worth === 0 || (old?.team === hero.team && old.worth >= worth)) return;
  const tile = { id, row: place.row, col: place.col, team: hero.team, hero: hero.id, worth };
  if (listed) putById(world.turf, tile);
  else fresh.set(id, tile);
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
  const fresh = freshIn(tick);
  if (world.hasHandicaps) takeWidely(tick);
  // Of friends who step together onto a tile that nobody has, the first takes it.
  const steppedOn = new Map<number, Turf>();
  for (const hero of world.units) {
    if (!mayTake(tick, hero)) continue;
    const id = keyOf(hero);
    if (!steppedOn.has(id)) takeTile(world, hero, hero, fresh.has(id) ? fresh : steppedOn);
  }
  addAllById(world.turf, [...fresh.values(), ...steppedOn.values()]);
  if (now % settings.payEveryTicks === 0) payTurf(tick, settings);
}

/** An expert holds many times a beginner's tiles, which points alone do not make up for. So ×3 leaves a wide trail, and ×2 half of one. */
function takeWidely(tick: Tick): void {
  for (const hero of tick.world.units) {
    const isOnEvenTile = (hero.row + hero.col) % 2 === 0;
    if (hero.handicap >= (isOnEvenTile ? 2 : 3) * NO_HANDICAP && mayTake(tick, hero)) takeAround(tick, hero, hero, 1);
  }
}

function takeAround(tick: Tick, hero: Unit, centre: Place, steps: number): void {
  const take = (row: number, col: number): boolean => {
    takeTile(tick.world, hero, { room: centre.room, row, col }, freshIn(tick));
    return false;
  };
  for (let ring = 0; ring <= steps; ring++) visitRing(centre, ring, take);
}

/** A hidden hero takes nothing, since the tile would show where it is. Nor does one who is in a battle. */
function mayTake(tick: Tick, hero: Unit): boolean {
  return Boolean(hero.class) && isInPlay(tick, hero) && !isHidden(tick, hero) && !isContested(tick, hero);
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
    if (killer) takeAround(tick, killer, victim, steps);
  }
}

/** A tile pays the hero who took it. If that hero has left, it pays its team. */
function payTurf({ world, now }: Tick, settings: TurfSettings): void {
  const pay = (settings.pointsPerHundred / 100) * finalFactorAt(settings, now, world.endsAt);
  const orphaned = new Map<number, number>();
  const heroes = new Map(world.units.map((unit) => [unit.id, unit]));
  for (const { hero: id, team, worth } of world.turf) {
    const hero = heroes.get(id);
    if (hero?.team === team) payUnseen(hero, pay * worth);
    else orphaned.set(team, (orphaned.get(team) ?? 0) + pay * worth);
  }
  for (const [team, points] of orphaned) {
    const heirs = world.teams.length > 0 ? world.units.filter((unit) => unit.team === team) : [];
    for (const heir of heirs) payUnseen(heir, points / heirs.length);
  }
}
