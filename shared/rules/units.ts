import type { BotLevel } from "../content/bot-levels.ts";
import type { HeroClass } from "../content/heroes.ts";
import type { Place } from "./grid.ts";
import { type Handicap, NO_HANDICAP } from "./handicaps.ts";
import { maxHpAt } from "./progression.ts";
import { hasClass, startingWeaponOf } from "./ruleset.ts";
import { joinCrowd, leaveCrowd, type Tick } from "./tick.ts";
import { type Character, findById, putById, type Unit } from "./world.ts";

export interface Entrant {
  id: number;
  name: string;
  class: HeroClass;
  bot?: boolean;
  /** "normal" unless given. */
  botLevel?: BotLevel;
  /** From 1, in a match with teams. Without it a hero joins the smallest. */
  team?: number;
  /** Any text by which a player is known again after leaving. Without it they are known by their name. */
  player?: string;
  /** Arena only: the percentage of the usual HP and points that it gets. 100 unless given. */
  handicap?: Handicap;
}

/** A character at full health, with no class and no place yet. */
export function newUnit({ mode }: Tick, id: number, team: number, { name, hp, xp, weapon }: Character): Unit {
  // JSON gives it lists of its own, and the same shape in V8 as a unit that was stored.
  return JSON.parse(JSON.stringify({ id, name, team, hp, maxHp: hp, xp, weapon, ...mode.unitDefaults }));
}

export function addUnit(tick: Tick, unit: Unit, place: Place): void {
  unit.room = place.room;
  unit.row = place.row;
  unit.col = place.col;
  putById(tick.world.units, unit);
  tick.world.nextUnitId = Math.max(tick.world.nextUnitId, unit.id + 1);
  joinCrowd(tick, unit);
}

export function addHero(tick: Tick, entrant: Entrant, place?: Place): void {
  const hero = newHero(tick, entrant);
  if (hero) enterHero(tick, hero, place);
}

/** A hero that is not on the map yet. Null if its id is taken, or the rules lack its class. */
export function newHero(tick: Tick, entrant: Entrant): Unit | null {
  const { world, mode } = tick;
  if (findById(world.units, entrant.id) || !hasClass(world.rules, entrant.class)) return null;
  const heroClass = world.rules.settings.onlyClass ?? entrant.class;
  const hero = newUnit(tick, entrant.id, mode.teamOf(world, entrant), {
    name: entrant.name,
    hp: maxHpAt(world.rules, heroClass, 0, entrant.handicap),
    xp: 0,
    weapon: startingWeaponOf(world.rules),
  });
  hero.class = heroClass;
  hero.bot = entrant.bot ?? false;
  hero.botLevel = entrant.botLevel ?? hero.botLevel;
  hero.player = entrant.player ?? null;
  hero.handicap = entrant.handicap ?? NO_HANDICAP;
  if (hero.handicap !== NO_HANDICAP) world.hasHandicaps = true;
  if (world.rules.settings.respawn) hero.shieldedUntil = tick.now + world.rules.settings.respawn.shieldTicks;
  return hero;
}

export function enterHero(tick: Tick, hero: Unit, place?: Place): void {
  addUnit(tick, hero, place ?? tick.mode.spawnPlace(tick, hero));
  tick.world.entrants++;
}

export function removeUnit(tick: Tick, unit: Unit): void {
  leaveCrowd(tick, unit);
  tick.strikes.delete(unit);
  tick.world.units.splice(tick.world.units.indexOf(unit), 1);
}

export function halt(unit: Unit): void {
  unit.heading = null;
  dropRoute(unit);
}

export function dropRoute(unit: Unit): void {
  unit.route = [];
  unit.goal = null;
}
