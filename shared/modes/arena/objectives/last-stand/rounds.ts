import { layDown, respawnHero } from "../../../../rules/deaths.ts";
import { centreOf, distance, type Place, type Tile } from "../../../../rules/grid.ts";
import { restoreHp, xpForLevel } from "../../../../rules/progression.ts";
import { pick } from "../../../../rules/random.ts";
import { payUnseen, reveal } from "../../../../rules/thickets.ts";
import { isInPlay, type Tick } from "../../../../rules/tick.ts";
import { halt } from "../../../../rules/units.ts";
import { isAlive, type Unit, type World } from "../../../../rules/world.ts";
import { wound } from "../../../../rules/wounds.ts";
import { bestPlace } from "../../../open-map.ts";
import { clearings } from "../../clearings.ts";
import { soleBest } from "../../standing.ts";
import { addWin, winsBehind } from "../../wins.ts";
import type { LastStandSettings, Round } from "./fields.ts";
import { isLava } from "./lava.ts";

/** The lava moves at the end of each tenth of a round but the first and the last, until 3 × 3 tiles are left. */
const TENTHS = 10;
const MOVES = TENTHS - 2;
const LAVA_TICKS = 5;
/** Whoever comes later than this into a round waits for the next. Otherwise one could sit a round out, and win it. */
const ENTRY_TICKS = 50;
/** The place of a round is the most central of so many. */
const SITE_TRIES = 3;

export function openRound(world: World, settings: LastStandSettings, id: number): void {
  const tiles = world.rooms[0]?.tiles ?? [];
  const sites = clearings(tiles);
  const draw = (): Place => ({ room: 0, ...pick(world, sites) });
  const place = bestPlace(SITE_TRIES, draw, (site) => -distance(site, centreOf(tiles)));
  const times = { startsAt: world.tick, endsAt: world.tick + settings.roundTicks, nextAt: 0 };
  world.rounds = [withLava(world, { id, ...place, ...times })];
}

type Plan = Pick<Round, "id" | "room" | "row" | "col" | "startsAt" | "endsAt" | "nextAt">;

/** A round with its lava as it stands in the world's present tick. */
function withLava({ rooms, tick }: World, round: Plan): Round {
  const tiles = rooms[0]?.tiles ?? [];
  const tenth = (round.endsAt - round.startsAt) / TENTHS;
  const moves = Math.max(0, Math.min(MOVES, Math.floor((tick - round.startsAt) / tenth) - 1));
  const edges = (made: number): [number, number, number, number] => {
    const between = (edge: number, last: number): number => Math.round(edge + ((last - edge) * made) / MOVES);
    const { row, col }: Tile = round;
    return [
      between(0, row - 1),
      between(tiles.length - 1, row + 1),
      between(0, col - 1),
      between((tiles[0]?.length ?? 1) - 1, col + 1),
    ];
  };
  const [top, bottom, left, right] = edges(moves);
  const [nextTop, nextBottom, nextLeft, nextRight] = edges(Math.min(MOVES, moves + 1));
  const closesAt = round.startsAt + Math.ceil((moves + 2) * tenth);
  return { ...round, top, bottom, left, right, closesAt, nextTop, nextBottom, nextLeft, nextRight };
}

/** The fallen wait for the next round, which then brings everybody back. */
export function ticksToNextRound({ world, now }: Tick): number | undefined {
  const [round] = world.rounds;
  const settings = world.rules.settings["last-stand"];
  return round && settings ? (round.nextAt || round.endsAt + settings.pauseTicks) + 1 - now : undefined;
}

/** This runs before deaths are settled. */
export function burnInLava(tick: Tick): void {
  const { world, now } = tick;
  const [round] = world.rounds;
  const share = world.rules.settings["last-stand"]?.lavaShare;
  if (!round || !share || round.nextAt || now % LAVA_TICKS !== 0) return;
  for (const unit of world.units) {
    if (!unit.class || !isInPlay(tick, unit) || !isLava(round, unit)) continue;
    const damage = Math.ceil(unit.maxHp * share);
    wound(tick, unit, { attacker: 0, damage, earns: false });
    tick.events.push({ type: "lava", unit: unit.id, damage });
  }
}

export function playRound(tick: Tick): void {
  const { world, now } = tick;
  const [round] = world.rounds;
  const settings = world.rules.settings["last-stand"];
  if (!round || !settings) return;
  const heroes = world.units.filter((unit) => unit.class);
  for (const hero of heroes) if (hero.presentAt < now - 1) admit(tick, round, hero);
  for (const hero of heroes) {
    hero.presentAt = now;
    if (isAlive(hero)) hero.lastRound = round.id;
  }
  if (round.nextAt) {
    if (now >= round.nextAt) startNext(tick, settings, round, heroes);
    return;
  }
  const standing = heroes.filter(isAlive);
  const hasRivals = isContested(world, round);
  const isOneLeft = standing.every(({ team }) => team === standing[0]?.team);
  if (now >= round.endsAt || (isOneLeft && (hasRivals || standing.length < heroes.length))) {
    decide(tick, settings, round, hasRivals ? standing : []);
  } else if (now >= round.closesAt) {
    world.rounds = [withLava(world, round)];
    for (const hero of standing) payUnseen(hero, hasRivals ? settings.standingPoints : 0);
  }
}

/**
 * Whether two sides have stood in a round. Those who have left count, or leaving would keep a rival from winning it.
 * Those who only wait do not, or their coming would win it for a hero who was alone.
 */
function isContested({ units, departures }: World, round: Round): boolean {
  const played = [...units, ...departures.map(({ hero }) => hero)].filter((hero) => hero.lastRound === round.id);
  return played.some(({ team }) => team !== played[0]?.team);
}

/** Every hero of a view has been admitted already, and is taken to have stood in its round. */
export function resumeRound({ units, rounds, tick }: World): void {
  for (const hero of units) if (hero.class) Object.assign(hero, { presentAt: tick, lastRound: rounds[0]?.id ?? 0 });
}

/** For a hero who has just joined, or come back. */
function admit(tick: Tick, round: Round, hero: Unit): void {
  const isLate = round.nextAt > 0 || tick.now > round.startsAt + ENTRY_TICKS;
  // One who left in an earlier round must not bring its levels into this one.
  if (!isLate && hero.lastRound > 0 && hero.lastRound !== round.id) startAfresh(tick, hero);
  if (!isLate && isAlive(hero)) return;
  if (isAlive(hero)) {
    hero.hp = 0;
    layDown(tick, hero);
    // To wait is no death.
    hero.deaths--;
  }
  hero.respawnAt = tick.now + (ticksToNextRound(tick) ?? 0);
}

/** If time runs out with several sides standing, the one with the most HP left has the round. */
function decide(tick: Tick, settings: LastStandSettings, round: Round, standing: readonly Unit[]): void {
  const { world, now } = tick;
  const hp = new Map<number, number>();
  for (const hero of standing) hp.set(hero.team, (hp.get(hero.team) ?? 0) + hero.hp);
  const team = soleBest(hp) ?? 0;
  if (team) addWin(world, team);
  const nextAt = now + settings.pauseTicks;
  world.rounds = [{ ...round, nextAt }];
  world.casts = [];
  for (const hero of world.units) {
    if (!hero.class) continue;
    if (hero.team === team) payUnseen(hero, settings.roundPoints);
    if (isAlive(hero)) Object.assign(hero, { shieldedUntil: nextAt, effect: null });
    else hero.respawnAt = nextAt + 1;
  }
  tick.events.push({ type: "roundOver", round: round.id, team });
}

function startNext(tick: Tick, settings: LastStandSettings, round: Round, heroes: readonly Unit[]): void {
  const { world } = tick;
  world.casts = [];
  openRound(world, settings, round.id + 1);
  // With nobody standing, each is placed by where the others have come to, and not by where they were.
  for (const hero of heroes) hero.hp = 0;
  for (const hero of heroes) {
    startAfresh(tick, hero);
    hero.lastRound = round.id + 1;
  }
}

/** The way back: a hero starts a round with a level for each round that its side is behind. */
function startAfresh(tick: Tick, hero: Unit): void {
  const { world, now } = tick;
  const { settings } = world.rules;
  halt(hero);
  respawnHero(tick, hero);
  reveal(tick, hero);
  const level = Math.min(winsBehind(world, hero.team), settings.maxLevel ?? Number.POSITIVE_INFINITY);
  const waits = { respawnAt: now, skillAt: now, secondSkillAt: now, heldUntil: 0, slowedUntil: 0 };
  Object.assign(hero, { level, xp: xpForLevel(settings, level), effect: null, ...waits });
  restoreHp(world.rules, hero);
}
