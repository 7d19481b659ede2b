// Leaving a match, and coming back to it. Neither may ever be better than staying, so the world keeps the heroes who
// have left. A player gets the same hero back. Whoever takes its place on a team or in a party takes on its wounds
// too, since nothing tells a stranger from the same player under a new key.

import { surrender } from "./deaths.ts";
import { dropWeapon } from "./items.ts";
import { bankPoints, unbankPoints } from "./teams.ts";
import { leaveHiding } from "./thickets.ts";
import type { Tick } from "./tick.ts";
import { type Entrant, enterHero, halt, newHero, removeUnit } from "./units.ts";
import { type Departure, findById, isAlive, playsByRules2, type Unit, type World } from "./world.ts";

/** A hero is in a fight for so many rounds after an enemy has hurt it. */
const FIGHT_ROUNDS = 5;
/** Anybody can come and go under one name after another, and every checkpoint holds them all. */
const MOST_DEPARTURES = 100;
/** These stand still while a hero is away, or they could be sat out in safety. */
const WAITS = [
  "stepAt",
  "battleAt",
  "strikeAt",
  "skillAt",
  "secondSkillAt",
  "healAt",
  "respawnAt",
  "heldUntil",
  "slowedUntil",
] as const;

type Identity = Pick<Entrant, "name" | "player">;

/** Whether a person plays the hero, or a bot only covers for one. */
export function isPlayers(hero: Unit): boolean {
  return hero.player !== null || !hero.bot;
}

/** A unit that is in the match, or a hero as it was when it left. */
export function findEvenIfGone({ units, departures }: World, id: number): Unit | undefined {
  return findById(units, id) ?? departures.find(({ hero }) => hero.id === id)?.hero;
}

export function leave(tick: Tick, unit: Unit): void {
  const { world } = tick;
  const isKept = unit.class !== null && !playsByRules2(world);
  if (tick.mode.hasFinished?.(unit)) {
    // It stays among the units, to keep its place in the standings.
    if (isKept) keep(tick, { ...unit });
    return;
  }
  leaveHiding(tick, unit);
  const attacker = isKept && isPlayers(unit) ? attackerOf(tick, unit) : undefined;
  if (attacker) surrender(tick, unit, attacker);
  if (unit.class) dropWeapon(tick, unit);
  // Nobody has outlasted a bot that gives up its seat, or a hero who had no rival.
  const hasRival = world.units.some((other) => other.class && other.team !== unit.team);
  if ((unit.bot && isAlive(unit)) || (isKept && !hasRival)) world.entrants--;
  bankPoints(world, unit);
  removeUnit(tick, unit);
  if (isKept) keep(tick, unit);
}

/** The enemy whom a hero would escape by leaving now. A lone hero escapes nobody: the fight waits for its return. */
function attackerOf({ world, now }: Tick, hero: Unit): Unit | undefined {
  const isInFight = isAlive(hero) && now <= hero.woundedAt + FIGHT_ROUNDS * world.rules.settings.roundTicks;
  if (!isInFight || !world.units.some((other) => other.class && other !== hero)) return undefined;
  const attacker = findById(world.units, hero.woundedBy);
  return attacker && isAlive(attacker) ? attacker : undefined;
}

function keep({ world, mode, now }: Tick, hero: Unit): void {
  const hasTeams = world.teams.length > 0;
  const isVacant = (hasTeams || mode.isParty === true) && (isPlayers(hero) || hero.isSuccessor);
  // The last of a team stands for it in the standings, even if it is a bot.
  const isLastOfTeam = hasTeams && !world.units.some(({ team }) => team === hero.team);
  if (!isPlayers(hero) && !isVacant && !isLastOfTeam) return;
  halt(hero);
  world.departures = [
    ...world.departures.filter((other) => other.hero.id !== hero.id),
    { hero, leftAt: now, isVacant },
  ];
  const settled = world.departures.filter((departure) => !departure.isVacant);
  if (settled.length > MOST_DEPARTURES) forget(world, settled.toSorted((a, b) => a.hero.points - b.hero.points)[0]);
}

function forget(world: World, departure: Departure | undefined): void {
  world.departures = world.departures.filter((other) => other !== departure);
}

/** Those who give no `player` are known by their names. */
function isSamePlayer(hero: Unit, { name, player }: Identity): boolean {
  return (
    isPlayers(hero) && (player === undefined ? hero.player === null && hero.name === name : hero.player === player)
  );
}

/** The team that a player has played on in this match. Their hero may still be there, if they left in this very tick. */
export function teamOnReturn(world: World, who: Identity): number | undefined {
  if (world.teams.length === 0) return undefined;
  const heroes = [...world.departures.map(({ hero }) => hero), ...world.units.filter((unit) => unit.class)];
  return heroes.findLast((hero) => isSamePlayer(hero, who))?.team;
}

/** Adds a hero to a match that is under way. */
export function join(tick: Tick, entrant: Entrant): void {
  const { world, mode } = tick;
  const hero = newHero(tick, entrant);
  if (!hero) return;
  const { own, others } = predecessorsOf(world, entrant, hero);
  if (own) regain(tick, hero, own.hero);
  const predecessors = own ? [own, ...others] : others;
  const latest = predecessors.findLast((departure) => departure === own || !mode.hasFinished?.(departure.hero));
  enterHero(tick, hero, latest?.hero);
  for (const departure of predecessors) {
    mode.takeOver?.(tick, hero, departure.hero);
    takeOnCondition(tick, hero, departure);
    if (departure.hero.team === hero.team) departure.isVacant = false;
    if (departure === own || !isPlayers(departure.hero)) forget(world, departure);
  }
  // An id that is used again no longer stands for the hero who left.
  world.departures = world.departures.filter((departure) => departure.hero.id !== hero.id);
}

/** The player's own hero, and any others whose condition the new one must not better. */
function predecessorsOf(
  { departures, teams }: World,
  entrant: Entrant,
  hero: Unit,
): { own: Departure | undefined; others: Departure[] } {
  const byPlayers = isPlayers(hero) ? departures.filter((departure) => isPlayers(departure.hero)) : [];
  // The same name under another key gets the wounds, but not the points, which may be somebody else's.
  const last =
    byPlayers.findLast((departure) => isSamePlayer(departure.hero, entrant)) ??
    byPlayers.findLast((departure) => departure.hero.name === entrant.name);
  const isOwn = last && isSamePlayer(last.hero, entrant) && (teams.length === 0 || last.hero.team === hero.team);
  const vacancies = departures.filter((departure) => departure.isVacant && departure.hero.team === hero.team);
  const vacancy = last && vacancies.includes(last) ? undefined : vacancies.at(-1);
  return {
    own: isOwn ? last : undefined,
    others: [isOwn ? undefined : last, vacancy].filter((departure) => departure !== undefined),
  };
}

/** Makes a new hero the one that its player left. Another class waits for the next respawn, as it would have. */
function regain(tick: Tick, hero: Unit, former: Unit): void {
  const { id, name, team, bot, botLevel, class: asked } = hero;
  const nextClass = asked === former.class ? null : asked;
  Object.assign(hero, former, { id, name, team, bot, botLevel, nextClass, seq: 0, burden: 0 });
  unbankPoints(tick.world, former);
  const waiting = tick.mode.hasFinished?.(former) && findById(tick.world.units, former.id);
  if (waiting) removeUnit(tick, waiting);
}

/** Leaves a hero no better off than one who left: in HP, in what it must wait for, and in who has a claim to its death. */
function takeOnCondition({ now }: Tick, hero: Unit, { hero: former, leftAt }: Departure): void {
  const delayed = (at: number): number => (at >= leftAt ? at + now - leftAt : at);
  const hp = Math.floor((former.hp * hero.maxHp) / former.maxHp);
  hero.hp = Math.min(hero.hp, isAlive(former) ? Math.max(1, hp) : 0);
  for (const wait of WAITS) hero[wait] = Math.max(hero[wait], delayed(former[wait]));
  hero.shieldedUntil = Math.min(hero.shieldedUntil, former.shieldedUntil);
  if (former.effect) hero.effect = { ...former.effect, pulseAt: delayed(former.effect.pulseAt) };
  if (!isAlive(hero)) hero.effect = null;
  hero.battles = former.battles;
  hero.hurtBy = former.hurtBy.map(([attacker, damage]) => [attacker, damage]);
  hero.woundedAt = former.woundedAt;
  hero.woundedBy = former.woundedBy;
  hero.isSuccessor = true;
}
