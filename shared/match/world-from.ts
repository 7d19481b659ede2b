// Makes a world from a view. What the view shows is copied, what follows from it is worked out, and the rest is drawn.

import { upgradeSnapshot, upgradeView } from "../formats/stored/upgrades.ts";
import { ALL_TABLES, UNIT_FIELDS, WORLD_FIELDS, worldDefaults } from "../modes/declarations.ts";
import { NO_DUNGEON } from "../protocol/moment.ts";
import { plainAttackOf } from "../rules/abilities.ts";
import { type Direction, distance } from "../rules/grid.ts";
import { NO_HANDICAP } from "../rules/handicaps.ts";
import type { Fields } from "../rules/kinds.ts";
import { diceFromSeed, pick, rollBelow } from "../rules/random.ts";
import { groundUnder } from "../rules/relics.ts";
import { classOf, startingWeaponOf, weaponNamed } from "../rules/ruleset.ts";
import { SPECTATORS, sightingId } from "../rules/sighting-ids.ts";
import { isThicket } from "../rules/thicket-map.ts";
import { hideHeroes } from "../rules/thickets.ts";
import { openTick, type Tick } from "../rules/tick.ts";
import { newUnit } from "../rules/units.ts";
import type { UnitView, View } from "../rules/view.ts";
import { FIRST_WORLD_ID, findById, isAlive, RULES_VERSION, type Unit, type World } from "../rules/world.ts";
import { REFEREES } from "./referees.ts";

const shownIn = (fields: Fields): string[] => Object.keys(fields).filter((name) => fields[name]?.seenBy !== "nobody");
const SHOWN_OF_WORLD = shownIn(WORLD_FIELDS);
const SHOWN_OF_UNIT = shownIn(UNIT_FIELDS);
const STORED_TABLES = Object.keys(ALL_TABLES).filter((name) => ALL_TABLES[name]?.isStored);

/**
 * A world that plays on from a view of an arena or a classic match, by the view's own rules. The same view and seed
 * always make the same world, and the view is left as it is. It throws a `RangeError` for a dungeon.
 */
export function worldFrom(given: View, seed: number): World {
  if (!given?.match) throw new TypeError("worldFrom takes a view. For a world, call worldFrom(viewOf(world), seed).");
  if (!Number.isSafeInteger(seed)) throw new RangeError("worldFrom needs a seed: pass a whole number after the view.");
  if (given.match.mode === "dungeon") throw new RangeError(NO_DUNGEON);
  const view = upgradeView(upgradeSnapshot(given));
  const world = bareWorld(view, seed);
  const referee = REFEREES[world.mode];
  const tick = openTick(world, referee);
  world.units = view.units.map((row) => unitFrom(tick, row));
  view.units.forEach((row, index) => {
    const unit = world.units[index] as Unit;
    guessWaits(world, unit);
    guessEffect(world, unit, row);
    guessHiding(world, unit);
  });
  referee.resume?.(world, view);
  // A side's view has no sightings, and a world needs them for every hero who is hidden.
  if (view.sightings.length === 0 && view.units.some(({ hidden }) => hidden)) hideHeroes(openTick(world, referee));
  return world;
}

function copy(names: readonly string[], from: object, to: object): void {
  for (const name of names) (to as Record<string, unknown>)[name] = (from as Record<string, unknown>)[name];
}

/** All but its units. */
function bareWorld(view: View, seed: number): World {
  const { units, items } = view;
  const world = {
    version: RULES_VERSION,
    firstVersion: RULES_VERSION,
    mode: view.match.mode,
    rules: view.match.rules,
    tick: view.tick,
    endsAt: view.match.endsAt,
    rooms: view.rooms.map(({ id, tiles }) => ({ id, tiles })),
    units: [] as Unit[],
    ...worldDefaults(),
    ...diceFromSeed(seed),
  } as World;
  copy(SHOWN_OF_WORLD, view.match, world);
  // The rules replace a row and never change one, so only the lists must be the world's own.
  for (const name of STORED_TABLES) Object.assign(world, { [name]: [...(view[name as keyof View] as unknown[])] });
  world.teams = view.teams.map(({ id, points }) => ({
    id,
    points: units.reduce((rest, unit) => (unit.team === id ? rest - unit.points : rest), points),
  }));
  world.entrants = units.filter((unit) => unit.class).length;
  world.hasHandicaps = units.some(({ handicap }) => handicap !== NO_HANDICAP);
  world.nextUnitId = Math.max(FIRST_WORLD_ID, (units.at(-1)?.id ?? 0) + 1);
  world.nextItemId = (items.at(-1)?.id ?? 0) + 1;
  return world;
}

function unitFrom(tick: Tick, row: UnitView): Unit {
  const unit = newUnit(tick, row.id, row.team, { ...row, weapon: weaponOf(tick.world, row) });
  copy(SHOWN_OF_UNIT, row, unit);
  unit.points = unit.lastPoints = unit.weighedPoints = row.points;
  unit.route = [...row.nextSteps] as Direction[];
  return unit;
}

function weaponOf({ rules }: World, row: UnitView): Unit["weapon"] {
  const { weapon: name, weaponDamage: damage, reach } = row;
  if (!name && !reach) return null;
  const known = row.class ? (weaponNamed(rules, name) ?? startingWeaponOf(rules)) : null;
  return { name, damage, reach, cooldownTicks: known?.cooldownTicks ?? rules.settings.roundTicks };
}

/** The view of an old replay has 0 for waits that it did not record. Without a draw all would heal and fight at once. */
function guessWaits(world: World, unit: Unit): void {
  const { holds, healing, roundTicks } = world.rules.settings;
  const within = (ticks: number): number => world.tick + 1 + rollBelow(world, ticks);
  if (unit.heldUntil > 0) unit.immuneUntil = unit.heldUntil + (holds?.immunityTicks ?? 0);
  if (unit.battleAt === 0 && unit.battles > 0) unit.battleAt = within(roundTicks);
  if (unit.healAt === 0 && healing && unit.class && unit.hp < unit.maxHp) unit.healAt = within(healing.afterTicks);
}

/** The view names no caster, so it is the nearest enemy who has the ability. */
function guessEffect(world: World, unit: Unit, { effect: ability, pulseDamage, lastPulseAt }: UnitView): void {
  if (!ability) return;
  const { rules, tick } = world;
  const { roundTicks } = rules.settings;
  const [caster] = world.units
    .filter(
      (other) => other.team !== unit.team && other.class && classOf(rules, other.class).abilities.includes(ability),
    )
    .sort((a, b) => distance(a, unit) - distance(b, unit));
  if (lastPulseAt > tick) {
    const pulsesLeft = Math.ceil((lastPulseAt - tick) / roundTicks);
    const pulseAt = lastPulseAt - (pulsesLeft - 1) * roundTicks;
    unit.effect = { ability, caster: caster?.id ?? 0, damage: pulseDamage, pulsesLeft, pulseAt };
    return;
  }
  // An old replay did not record its numbers, so they are those of a cast here and now.
  const lasting = caster && plainAttackOf(caster, unit, groundUnder(world, rules, unit), rules).lasting;
  unit.effect = {
    ability,
    caster: caster?.id ?? 0,
    damage: lasting?.damage ?? pulseDamage,
    pulsesLeft: 1 + rollBelow(world, lasting?.rounds ?? 1),
    pulseAt: tick + 1 + rollBelow(world, roundTicks),
  };
}

function guessHiding(world: World, unit: Unit): void {
  const { thickets, healing } = world.rules.settings;
  if (!thickets) return;
  const lastSeen = findById(world.sightings, sightingId(unit.id, SPECTATORS)) ?? unit;
  unit.lastSeenRow = lastSeen.row;
  unit.lastSeenCol = lastSeen.col;
  if (unit.hidden) {
    // No step of a hero is shown to those who cannot see it.
    if (world.sightings.length === 0 && unit.stepAt === 0) drawHidingPlace(world, unit, thickets.sightSteps);
    return;
  }
  // A blow that reveals a hero also puts its healing off.
  const foughtAt =
    healing && unit.healAt > 0 ? unit.healAt - healing.afterTicks : unit.strikeAt - (unit.weapon?.cooldownTicks ?? 0);
  unit.revealedUntil = Math.max(
    foughtAt > 0 ? foughtAt + thickets.revealTicks : 0,
    findById(world.casts, unit.id)?.landsAt ?? 0,
  );
  if (isThicket(world, unit) && unit.revealedUntil <= world.tick) {
    unit.revealedUntil = world.tick + 1 + rollBelow(world, thickets.revealTicks);
  }
}

/** One of the thickets nearest to where it was last seen, of those that no enemy sees into. */
function drawHidingPlace(world: World, hero: Unit, sightSteps: number): void {
  const lookouts = world.units.filter((other) => other.team !== hero.team && other.class && isAlive(other));
  const unseen = world.thickets.filter((tile) => lookouts.every((other) => distance(other, tile) > sightSteps));
  const places = unseen.length > 0 ? unseen : world.thickets;
  const least = places.reduce((steps, tile) => Math.min(steps, distance(tile, hero)), Number.POSITIVE_INFINITY);
  const nearest = places.filter((tile) => distance(tile, hero) === least);
  const { row, col } = nearest.length > 0 ? pick(world, nearest) : hero;
  Object.assign(hero, { row, col });
}
