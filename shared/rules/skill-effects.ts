// What each of a skill's effects does when it lands.

import { atLevel } from "../content/heroes.ts";
import {
  type Amount,
  type Effect,
  type EffectName,
  GROUND_TICKS,
  growthOf,
  nameOfEffect,
  type Shape,
  type Skill,
} from "../content/skills.ts";
import { isLine, RIM_SHARE } from "./aim.ts";
import { holdFor } from "./effects.ts";
import {
  DIRECTIONS,
  type Direction,
  distance,
  neighbour,
  type Place,
  samePlace,
  type Tile,
  terrainAt,
} from "./grid.ts";
import { changeGround, changeThickets, layHazard, raiseRock } from "./ground-changes.ts";
import { directionTo, lineToward, mainDirection } from "./lines.ts";
import { displace, haltOnContact, throwUnit } from "./movement.ts";
import { openDice } from "./open-dice.ts";
import { pick } from "./random.ts";
import { classOf } from "./ruleset.ts";
import { reveal } from "./thickets.ts";
import { crowdAt, type Tick } from "./tick.ts";
import { type Cast, isAlive, mapTilesOf, tilesOf, type Unit } from "./world.ts";
import { creditOrder, heal, wound } from "./wounds.ts";

/** A cast in the tick in which it lands. */
export interface Landing {
  cast: Cast;
  skill: Skill;
  shape: Shape;
  caster: Unit;
  places: Place[];
  /** The enemies on those places, in their order, and the weakest of a crowd first. */
  caught: Victim[];
}

interface Victim {
  unit: Unit;
  /** Of its place. */
  index: number;
}

/** First each victim in turn takes the effects that act on one enemy. Then the others follow, in the skill's order. */
export function applyEffects(tick: Tick, landing: Landing): void {
  const { effects } = landing.skill;
  for (const victim of landing.caught) {
    reveal(tick, victim.unit);
    for (const effect of effects) ON_EACH[nameOfEffect(effect)]?.(tick, landing, effect, victim);
  }
  for (const effect of effects) ONCE[nameOfEffect(effect)]?.(tick, landing, effect);
}

type Action<More extends unknown[] = []> = (tick: Tick, landing: Landing, effect: Effect, ...more: More) => void;

const ON_EACH: Readonly<Partial<Record<EffectName, Action<[Victim]>>>> = {
  damage(tick, { cast, skill, shape, caster, caught }, effect, { unit }) {
    const factor = cast.atHome && caster.class ? classOf(tick.world.rules, caster.class).homeFactor : 1;
    const isOnRim = shape === "diamond" && distance(unit, cast) > 1;
    const share = (unit === caught[0]?.unit ? 1 : skill.splash) * (isOnRim ? RIM_SHARE : 1);
    const damage = Math.round(amountFor(caster, effect.damage) * factor * share);
    wound(tick, unit, { attacker: caster.id, damage, earns: true });
    creditOrder(tick, caster);
    tick.events.push({ type: "skillHit", attacker: caster.id, target: unit.id, skill: cast.skill, damage });
  },

  hold: (tick, _landing, { hold }, { unit }) => holdIfAlive(tick, unit, hold),

  slow({ now }, _landing, { slow = 0 }, { unit }) {
    if (isAlive(unit)) unit.slowedUntil = Math.max(unit.slowedUntil, now + 1 + slow);
  },

  push(tick, landing, { push = 0, holdTicks }, victim) {
    const hasHitRock = throwUnit(tick, victim.unit, pushDirection(tick, landing, victim), push, landing.caster.id);
    if (hasHitRock) holdIfAlive(tick, victim.unit, holdTicks);
  },
};

const ONCE: Readonly<Partial<Record<EffectName, Action>>> = {
  heal(tick, landing, effect) {
    for (const friend of friendsOf(tick, landing))
      heal(tick, friend, landing.caster, amountFor(landing.caster, effect.heal));
  },

  shield(tick, landing, { shield = 0 }) {
    for (const friend of friendsOf(tick, landing))
      friend.shieldedUntil = Math.max(friend.shieldedUntil, tick.now + 1 + shield);
  },

  pull(tick, { caster, caught }, { pull = 0, most, holdTicks }) {
    for (const { unit } of caught.slice(0, most)) {
      const isFloor = (tile: Tile): boolean => terrainAt(tilesOf(tick.world, unit), tile) !== null;
      const to = distance(unit, caster) <= pull ? caster : (lineToward(unit, caster, pull, isFloor).at(-1) ?? unit);
      displace(tick, unit, { room: caster.room, row: to.row, col: to.col }, caster.id);
      haltOnContact(tick, unit);
      holdIfAlive(tick, unit, holdTicks);
    }
  },

  swap(tick, { cast, caster, caught }, { swap }) {
    const [partner] = caught.map(({ unit }) => unit).sort((a, b) => distance(a, cast) - distance(b, cast));
    if (!swap || !partner) return;
    const theirs = { room: partner.room, row: partner.row, col: partner.col };
    displace(tick, partner, caster, caster.id);
    displace(tick, caster, theirs, caster.id);
  },

  dash(tick, { shape, caster, places }, { dash }) {
    // An area's first place is its middle, unless that is rock.
    const to = places.at(isLine(shape) ? -1 : 0);
    if (dash && to) displace(tick, caster, to, caster.id);
  },

  ground(tick, landing, { ground = "land", ticks = GROUND_TICKS, burns, slows = false, clears, behind }) {
    const { caster } = landing;
    const places = behind ? placesBehind(tick, landing) : landing.places;
    const endsAt = tick.now + ticks;
    if (ground === "rock") return raiseRock(tick, places, endsAt);
    for (const place of places) changeGround(tick, place, ground === "thicket" ? "woods" : ground, endsAt);
    if (ground === "thicket" || clears) changeThickets(tick, places, ground === "thicket", endsAt);
    if (!burns && !slows) return;
    const hazard = { team: caster.team, by: caster.id, burns: amountFor(caster, burns), slows, endsAt };
    for (const place of places) layHazard(tick, place, hazard);
  },
};

function amountFor(caster: Unit, amount: Amount = 0): number {
  return atLevel(growthOf(amount), caster.level);
}

function holdIfAlive(tick: Tick, victim: Unit, ticks = 0): void {
  if (ticks > 0 && isAlive(victim)) holdFor(tick, victim, ticks);
}

/** The caster, and its friends on the tiles. Everybody sees what happens to them, so that gives them away. */
function friendsOf(tick: Tick, { caster, places }: Landing): Unit[] {
  const others = places.flatMap((place) => crowdAt(tick, place)).filter(({ team }) => team === caster.team);
  const friends = [...new Set([caster, ...others])].filter(isAlive);
  for (const friend of friends) reveal(tick, friend);
  return friends;
}

/** Where there is no way to prefer, the lot decides. */
function pushDirection(tick: Tick, { cast, shape, caster, places }: Landing, { unit, index }: Victim): Direction {
  if (isLine(shape)) {
    // Those on the first tile go the way that the line sets out.
    const [from, to] = places.slice(Math.max(0, index - 1));
    return from && to ? directionTo(from, to) : pick(openDice(tick, unit), DIRECTIONS);
  }
  if (shape === "wall") return acrossWall(cast, caster, true);
  const from = samePlace(unit, cast) ? caster : cast;
  return samePlace(unit, from) ? pick(openDice(tick, unit), DIRECTIONS) : mainDirection(from, unit);
}

/** The way across a cast's tiles, toward its caster or away from it. */
function acrossWall(cast: Cast, caster: Unit, isAway: boolean): Direction {
  const { tiles, row, col } = cast;
  // In a corridor only the middle tile is left, which does not tell how the wall lies.
  const side = tiles.find((tile) => tile[0] !== row || tile[1] !== col);
  const isUpright = side ? side[1] === col : "EW".includes(mainDirection(caster, cast));
  if (isUpright) return caster.col < col === isAway ? "E" : "W";
  return caster.row < row === isAway ? "S" : "N";
}

/** The places that a skill hits, and those behind them whose ground it changes. */
export function touchedPlaces(tick: Tick, landing: Landing): Place[] {
  const { places, skill } = landing;
  return skill.effects.some(({ behind }) => behind) ? [...places, ...placesBehind(tick, landing)] : places;
}

function placesBehind({ world }: Tick, { cast, caster, places }: Landing): Place[] {
  const dir = acrossWall(cast, caster, false);
  return places
    .map((place) => ({ room: place.room, ...neighbour(place, dir) }))
    .filter((place) => terrainAt(mapTilesOf(world, place), place));
}
