// A thicket is Woods that hides the hero who stands in it.
//
// Only a hero's place is secret. Whatever else it does that depends on its place (a blow, a cast, meeting an enemy,
// picking something up, scoring) reveals it to everybody in that same tick. So events, items and casts are the same for
// every side, and sightings.ts has only the heroes' own rows to change. A new rule must keep to that: if it reads a
// hero's place, it either asks `canSee` or `publicPlace`, or calls `reveal`.

import { type Place, type Tile, visitRing } from "./grid.ts";
import { SPECTATORS, sightingId } from "./sighting-ids.ts";
import { isThicket } from "./thicket-map.ts";
import { crowdAt, nearestUnit, relocate, type Tick } from "./tick.ts";
import { findById, isAlive, type Sighting, type Unit } from "./world.ts";

/**
 * Whether a unit is hidden at this point of the tick, when it may have moved since its `hidden` was set. A newcomer is
 * shown for one tick first, so that there is a place where it was last seen.
 */
export function isHidden({ world, now }: Tick, unit: Unit): boolean {
  return (
    isThicket(world, unit) && unit.class !== null && isAlive(unit) && now >= unit.revealedUntil && unit.lastSeenRow >= 0
  );
}

/** Whether a unit may pick an enemy as its target. A side shares its sight. */
export function canSee(tick: Tick, unit: Unit, enemy: Unit): boolean {
  if (!isHidden(tick, enemy)) return true;
  const steps = tick.world.rules.settings.thickets?.sightSteps ?? 0;
  return nearestUnit(tick, enemy, steps, (other) => other.team === unit.team && isLookout(other)) !== null;
}

/** Monsters and added characters do not see in. Everybody watches them, so their steps would give a hero away. */
function isLookout(unit: Unit): boolean {
  return unit.class !== null && isAlive(unit);
}

/** Where a unit is, as far as every side knows. */
export function publicPlace(tick: Tick, unit: Unit): Place {
  return isHidden(tick, unit) ? lastSeenPlace(unit) : unit;
}

function lastSeenPlace({ room, lastSeenRow, lastSeenCol }: Unit): Place {
  return { room, row: lastSeenRow, col: lastSeenCol };
}

/** Shows a unit to everybody for a while, and at least through the tick `through`. */
export function reveal({ world, now }: Tick, unit: Unit, through = now): void {
  const settings = world.rules.settings.thickets;
  if (settings) unit.revealedUntil = Math.max(unit.revealedUntil, now + settings.revealTicks, through + 1);
}

/** Pays points that do not depend on where a hero is now, and so do not give it away. */
export function payUnseen(hero: Unit, points: number): void {
  hero.points += points;
  hero.lastPoints += points;
}

/**
 * A hidden hero leaves the match from where it was last seen. Otherwise the weapon that it drops would show its hiding
 * place, and it may come back to that place.
 */
export function leaveHiding(tick: Tick, hero: Unit): void {
  if (!hero.hidden || tick.mode.isParty) return;
  relocate(tick, hero, lastSeenPlace(hero));
  // Whoever takes its place shows this wait, which must not tell when it last stepped.
  hero.stepAt = tick.now + tick.world.rules.settings.stepTicks;
}

/** The last rule of a tick: it settles who is hidden, and what each side knows of them. */
export function hideHeroes(tick: Tick): void {
  const { world } = tick;
  const settings = world.rules.settings.thickets;
  if (!settings) return;
  revealByDeeds(tick);
  let isAnyHidden = false;
  for (const unit of world.units) {
    // Comparing the points catches every way to score, so an objective need not know of thickets.
    if (unit.points !== unit.lastPoints) reveal(tick, unit);
    unit.lastPoints = unit.points;
    unit.hidden = !world.over && isHidden(tick, unit);
    isAnyHidden ||= unit.hidden;
    if (unit.hidden) continue;
    unit.lastSeenRow = unit.row;
    unit.lastSeenCol = unit.col;
  }
  // A party hides only from monsters, so its views show where everybody is.
  if (tick.mode.isParty) return;
  if (isAnyHidden || world.sightings.length > 0) world.sightings = nextSightings(tick, settings.sightSteps);
}

/** Reveals those who were hurt in this tick, those who hit them, and those who picked something up. */
function revealByDeeds(tick: Tick): void {
  const revealById = (id: number): void => {
    const unit = findById(tick.world.units, id);
    if (unit) reveal(tick, unit);
  };
  for (const [victim, wounds] of tick.wounds) {
    reveal(tick, victim);
    // Lasting damage goes on wherever its caster is, so it tells nothing of the caster.
    for (const { attacker, earns } of wounds) if (earns) revealById(attacker);
  }
  for (const event of tick.events) if (event.type === "pickUp") revealById(event.unit);
}

/** Looks only at the tiles around each hidden hero, so the cost for a hero does not grow with the number of sides. */
function nextSightings(tick: Tick, sightSteps: number): Sighting[] {
  const { units, sightings } = tick.world;
  const next = new Map<number, Sighting>();
  const note = (unit: number, team: number, { row, col }: Tile, inSight: boolean): void => {
    const id = sightingId(unit, team);
    next.set(id, { id, unit, team, row, col, inSight });
  };
  // A side remembers where it last saw a hero for as long as that hero stays hidden.
  for (const old of sightings) if (findById(units, old.unit)?.hidden) note(old.unit, old.team, old, false);
  for (const hero of units) {
    if (!hero.hidden) continue;
    const noteLookouts = (row: number, col: number): boolean => {
      for (const other of crowdAt(tick, { room: hero.room, row, col })) {
        if (other.team !== hero.team && isLookout(other)) note(hero.id, other.team, hero, true);
      }
      return false;
    };
    for (let ring = 0; ring <= sightSteps; ring++) visitRing(hero, ring, noteLookouts);
    note(hero.id, SPECTATORS, lastSeenPlace(hero), false);
  }
  return [...next.values()].sort((a, b) => a.id - b.id);
}
