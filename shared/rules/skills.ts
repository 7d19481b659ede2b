import { atLevel } from "../content/heroes.ts";
import type { Skill, SkillName } from "../content/skills.ts";
import { aimAt, holdsCaster, isInRange, stanceOf } from "./aim.ts";
import { holdFor } from "./effects.ts";
import type { Direction } from "./grid.ts";
import { DIRECTIONS, distance, neighbour, type Place, type Tile, terrainAt } from "./grid.ts";
import { changeGround } from "./ground.ts";
import { directionTo } from "./lines.ts";
import { displace, haltOnContact } from "./movement.ts";
import { pick } from "./random.ts";
import { skillWithRelics } from "./relics.ts";
import { classOf } from "./ruleset.ts";
import { canSee, reveal } from "./thickets.ts";
import { crowdAt, isFoe, isInPlay, isUnseen, isWeaker, nearestUnit, type Tick } from "./tick.ts";
import { type Cast, findById, isAlive, putById, tilesOf, type Unit } from "./world.ts";
import { creditOrder, wound } from "./wounds.ts";

/** Without a target it aims at the nearest enemy in range. An order that cannot be carried out costs nothing. */
export function castSkill(tick: Tick, hero: Unit, target: Tile | null): void {
  const { world, now } = tick;
  if (now < hero.skillAt || !isInPlay(tick, hero)) return;
  const stance = stanceOf(world, world.rules, hero);
  if (!stance) return;
  const { name, skill, reach, atHome } = stance;
  const aimed =
    target ??
    nearestUnit(
      tick,
      hero,
      reach,
      (unit) => canHit(tick, hero, unit) && canSee(tick, hero, unit) && isInRange(stance, unit),
    );
  const aim = aimed && aimAt(stance, aimed);
  if (!aim?.tiles.length) return;
  const landsAt = now + skill.windupTicks;
  const tiles = aim.tiles.map(({ row, col }) => [row, col] as const);
  putById(world.casts, { id: hero.id, skill: name, room: hero.room, ...aim.at, tiles, atHome, landsAt });
  hero.skillAt = Math.max(now + skill.cooldownTicks, landsAt + 1);
  reveal(tick, hero, landsAt);
  // Everybody sees the marks, so they give away an enemy whom only the caster's side could see.
  for (const tile of aim.tiles) {
    for (const other of crowdAt(tick, { room: hero.room, ...tile })) {
      if (other.hidden && other.team !== hero.team && canSee(tick, hero, other)) reveal(tick, other);
    }
  }
  if (holdsCaster(skill)) hero.stepAt = Math.max(hero.stepAt, landsAt + 1);
}

function canHit(tick: Tick, hero: Unit, other: Unit): boolean {
  return isFoe(tick, hero, other) && !isUnseen(tick, other);
}

/** A cast in the tick in which it lands. */
interface Landing {
  cast: Cast;
  skill: Skill;
  caster: Unit;
  places: Place[];
  /** The enemies on those places, in their order, and the weakest of a crowd first. */
  caught: { unit: Unit; index: number }[];
}

/** Hurts every enemy on the marked tiles, and holds them if the skill has `holdTicks`. */
function landPlainly(tick: Tick, landing: Landing): void {
  for (const { unit } of landing.caught) {
    hit(tick, landing, unit);
    hold(tick, landing, unit);
  }
}

/** The skills that do something else on landing. */
const LANDINGS: Readonly<Partial<Record<SkillName, typeof landPlainly>>> = {
  charge(tick, landing) {
    const { cast, caster, places, caught } = landing;
    for (const { unit, index } of caught) {
      hit(tick, landing, unit);
      // Those on the first tile go the way that the run sets out. A run on the spot throws them any way.
      const [from, to] = places.slice(Math.max(0, index - 1));
      throwBack(tick, landing, unit, from && to ? directionTo(from, to) : pick(tick.world, DIRECTIONS));
    }
    displace(tick, caster, cast, caster);
  },

  hook(tick, landing) {
    const [first] = landing.caught;
    if (!first) return;
    // All who share that tile are hurt, or a Hook would be worth a third of any other skill in a crowd.
    for (const { unit, index } of landing.caught)
      if (index === first.index || landing.skill.pierces) hit(tick, landing, unit);
    const victim = first.unit;
    displace(tick, victim, landing.caster, landing.caster);
    haltOnContact(tick, victim);
    hold(tick, landing, victim);
  },

  swap(tick, landing) {
    const { cast, caster, caught } = landing;
    for (const { unit } of caught) hit(tick, landing, unit);
    const partner = caught.map(({ unit }) => unit).sort((a, b) => distance(a, cast) - distance(b, cast))[0];
    if (!partner) return;
    const theirs = { room: partner.room, row: partner.row, col: partner.col };
    displace(tick, partner, caster, caster);
    displace(tick, caster, theirs, caster);
  },
};

/** Skills that land together all find their victims before any of them moves one. */
export function landSkills(tick: Tick): void {
  const { world, now } = tick;
  if (world.casts.length === 0) return;
  const landings: Landing[] = [];
  world.casts = world.casts.filter((cast) => {
    const caster = findById(world.units, cast.id);
    const skill = world.rules.skills?.[cast.skill];
    // A skill comes to nothing once its caster has fallen or left.
    if (!skill || !caster || !isAlive(caster) || caster.room !== cast.room) return false;
    if (now >= cast.landsAt) landings.push(landingOf(tick, cast, skill, caster));
    return now < cast.landsAt;
  });
  for (const landing of landings) {
    tick.events.push({ type: "skillLand", unit: landing.caster.id, skill: landing.cast.skill });
    (LANDINGS[landing.cast.skill] ?? landPlainly)(tick, landing);
    const { leaves } = landing.skill;
    if (leaves) for (const place of landing.places) changeGround(tick, place, leaves.terrain, leaves.ticks);
  }
}

function landingOf(tick: Tick, cast: Cast, skill: Skill, caster: Unit): Landing {
  const places = cast.tiles.map(([row, col]) => ({ room: cast.room, row, col }));
  const caught = places.flatMap((place, index) =>
    crowdAt(tick, place)
      .filter((unit) => canHit(tick, caster, unit))
      .sort((a, b) => (isWeaker(a, b) ? -1 : 1))
      .map((unit) => ({ unit, index })),
  );
  return { cast, skill: skillWithRelics(tick.world.rules, caster, skill), caster, places, caught };
}

function hit(tick: Tick, { cast, skill, caster, caught }: Landing, victim: Unit): void {
  const factor = cast.atHome && caster.class ? classOf(tick.world.rules, caster.class).homeFactor : 1;
  const share = victim === caught[0]?.unit ? 1 : skill.splash;
  const damage = Math.round(atLevel(skill.damage, caster.level) * factor * share);
  wound(tick, victim, { attacker: caster.id, damage, earns: true });
  creditOrder(tick, caster);
  tick.events.push({ type: "skillHit", attacker: caster.id, target: victim.id, skill: cast.skill, damage });
}

/** The map's edge is as hard as rock. */
function throwBack(tick: Tick, landing: Landing, victim: Unit, dir: Direction): void {
  const behind = { room: victim.room, ...neighbour(victim, dir) };
  if (terrainAt(tilesOf(tick.world, victim), behind)) displace(tick, victim, behind, landing.caster);
  else hold(tick, landing, victim);
}

function hold(tick: Tick, { skill }: Landing, victim: Unit): void {
  if (skill.holdTicks && isAlive(victim)) holdFor(tick, victim, skill.holdTicks);
}
