import {
  aimAt,
  holdsCaster,
  isForFriends,
  isInRange,
  isLine,
  READY_AT,
  type Slot,
  type Stance,
  stanceOf,
} from "./aim.ts";
import { type Place, type Tile, terrainAt } from "./grid.ts";
import { skillWithRelics } from "./relics.ts";
import { classOf } from "./ruleset.ts";
import { applyEffects, type Landing, touchedPlaces } from "./skill-effects.ts";
import { canSee, reveal } from "./thickets.ts";
import { crowdAt, isFoe, isInPlay, isUnseen, isWeaker, nearestUnit, type Tick } from "./tick.ts";
import { type Cast, findById, isAlive, putById, tilesOf, type Unit } from "./world.ts";

/** Without a target it aims at the nearest enemy in range. An order that cannot be carried out costs nothing. */
export function castSkill(tick: Tick, hero: Unit, slot: Slot, target: Tile | null): void {
  const { world, now } = tick;
  const haunts = !isAlive(hero) && slot === 1 && world.rules.settings.fallenSkill;
  if (now < hero[READY_AT[slot]] || !(isInPlay(tick, hero) || haunts) || tick.mode.hasFinished?.(hero)) return;
  const stance = stanceOf(world, world.rules, hero, slot);
  const aimed = stance && (target ?? plainTarget(tick, hero, stance));
  const aim = aimed && aimAt(stance, aimed);
  if (!stance || !aim?.tiles.length) return;
  const { name, skill, atHome } = stance;
  const landsAt = now + skill.windupTicks;
  const tiles = aim.tiles.map(({ row, col }) => [row, col] as const);
  putById(world.casts, { id: hero.id, skill: name, room: hero.room, ...aim.at, tiles, atHome, landsAt });
  hero[READY_AT[slot]] = now + skill.cooldownTicks;
  // A hero winds up one skill at a time.
  hero.skillAt = Math.max(hero.skillAt, landsAt + 1);
  if (hero.class && classOf(world.rules, hero.class).secondSkill)
    hero.secondSkillAt = Math.max(hero.secondSkillAt, landsAt + 1);
  reveal(tick, hero, landsAt);
  // Everybody sees the marks, so they give away an enemy whom only the caster's side could see.
  for (const tile of aim.tiles) {
    for (const other of crowdAt(tick, { room: hero.room, ...tile })) {
      if (other.hidden && other.team !== hero.team && canSee(tick, hero, other)) reveal(tick, other);
    }
  }
  if (holdsCaster(skill)) hero.stepAt = Math.max(hero.stepAt, landsAt + 1);
}

function plainTarget(tick: Tick, hero: Unit, stance: Stance): Tile | null {
  if (isForFriends(stance.skill)) return hero;
  const isTarget = (unit: Unit): boolean =>
    canHit(tick, hero, unit) && canSee(tick, hero, unit) && isInRange(stance, unit);
  return nearestUnit(tick, hero, stance.reach, isTarget);
}

function canHit(tick: Tick, hero: Unit, other: Unit): boolean {
  return isFoe(tick, hero, other) && !isUnseen(tick, other);
}

/** Skills that land together all find their victims before any of them moves one. */
export function landSkills(tick: Tick): void {
  const { world, now } = tick;
  if (world.casts.length === 0) return;
  const landings: Landing[] = [];
  world.casts = world.casts.filter((cast) => {
    const caster = findById(world.units, cast.id);
    // A skill comes to nothing once its caster has fallen or left.
    if (!caster || caster.room !== cast.room) return false;
    if (!isAlive(caster) && cast.skill !== world.rules.settings.fallenSkill) return false;
    const landing = now >= cast.landsAt && landingOf(tick, cast, caster);
    if (landing) landings.push(landing);
    return now < cast.landsAt;
  });
  for (const landing of landings) {
    tick.events.push({ type: "skillLand", unit: landing.caster.id, skill: landing.cast.skill });
    tick.mode.onLand?.(tick, landing.caster, touchedPlaces(tick, landing));
    applyEffects(tick, landing);
  }
}

function landingOf(tick: Tick, cast: Cast, caster: Unit): Landing | undefined {
  const skill = skillWithRelics(tick.world.rules, caster, cast.skill);
  if (!skill) return undefined;
  const shape = skill.shape[cast.atHome ? "atHome" : "away"];
  const places = openPlaces(tick, cast, isLine(shape));
  const all = places.flatMap((place, index) =>
    crowdAt(tick, place)
      .filter((unit) => canHit(tick, caster, unit))
      .sort((a, b) => (isWeaker(a, b) ? -1 : 1))
      .map((unit) => ({ unit, index })),
  );
  // All who share the first tile are caught, or a Hook would be worth a third of any other skill in a crowd.
  const caught = skill.pierces === false ? all.filter(({ index }) => index === all[0]?.index) : all;
  return { cast, skill, shape, caster, places, caught };
}

/** Rock may have risen since the cast. It cuts a line short. */
function openPlaces({ world }: Tick, cast: Cast, isCutShort: boolean): Place[] {
  const places = cast.tiles.map(([row, col]) => ({ room: cast.room, row, col }));
  if (world.rocks.length === 0) return places;
  const isOpen = (place: Place): boolean => terrainAt(tilesOf(world, place), place) !== null;
  const blocked = places.findIndex((place) => !isOpen(place));
  return isCutShort && blocked >= 0 ? places.slice(0, blocked) : places.filter(isOpen);
}
