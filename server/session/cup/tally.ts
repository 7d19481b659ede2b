// Counts what each hero does in a cup's match, for the awards. It reads only the world and a tick's events, so
// recovery counts the ticks that it plays again just as they were counted before the crash.

import { BOT_NAMES } from "../../../shared/content/bot-names.ts";
import { FEATS } from "../../../shared/protocol/cup.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import { distance } from "../../../shared/rules/grid.ts";
import { NO_HANDICAP } from "../../../shared/rules/handicaps.ts";
import { skillNamed } from "../../../shared/rules/ruleset.ts";
import { findById, isAlive, type Unit, type World } from "../../../shared/rules/world.ts";
import { type Competitor, type Cup, identityOf, isUnderWay, type Threat } from "./state.ts";

/** Every checkpoint and notice holds them all, and anybody can come under one new key after another. */
const MAX_COMPETITORS = 300;

/** By the id of their hero. */
type Players = ReadonlyMap<number, { hero: Unit; competitor: Competitor }>;

/** Call it after every tick. What a bot does for an absent player is not counted. */
export function tallyTick(cup: Cup | null, world: World, events: readonly GameEvent[]): void {
  if (!isUnderWay(cup)) return;
  const known = new Map(cup.competitors.map((one) => [one.identity, one]));
  const heroes = world.units.filter((unit) => unit.class && !isCovered(unit));
  const players: Players = new Map(
    heroes.map((hero) => {
      const competitor = known.get(identityOf(hero.player, hero.name)) ?? enrol(cup, world, hero);
      return [hero.id, { hero, competitor }];
    }),
  );
  // To be thrown by a skill is no step, and no dodge.
  const thrown = new Set(
    events.flatMap((event) => (event.type === "displace" && event.by !== event.unit ? event.unit : [])),
  );
  cup.threats = cup.threats.filter(({ hero }) => !thrown.has(hero));
  for (const { hero, competitor } of players.values()) follow(hero, competitor, thrown.has(hero.id));
  for (const event of events) countEvent(players, event);
  countDodges(cup, players, events);
  noteThreats(cup, world, heroes);
}

/** Only a bot's own seat has a bot's name. */
function isCovered({ bot, name }: Unit): boolean {
  return bot && !BOT_NAMES.some((one) => name.startsWith(`Bot ${one}`));
}

/** Room is made by forgetting the lowest in the table of those who have left. */
export function enrol(cup: Cup, { units }: World, hero: Unit): Competitor {
  if (cup.competitors.length >= MAX_COMPETITORS) {
    const here = new Set(units.map(({ player, name }) => identityOf(player, name)));
    const lowest = cup.competitors.findLast(({ identity }) => !here.has(identity));
    cup.competitors = cup.competitors.filter((other) => other !== lowest);
  }
  const competitor: Competitor = {
    identity: identityOf(hero.player, hero.name),
    name: hero.name,
    class: hero.class ?? "",
    bot: hero.bot && !isCovered(hero),
    matches: 0,
    points: 0,
    gained: 0,
    firsts: 0,
    score: 0,
    handicap: NO_HANDICAP,
    feats: Object.fromEntries(FEATS.map((feat) => [feat, 0])) as Competitor["feats"],
    trail: null,
  };
  cup.competitors.push(competitor);
  return competitor;
}

function follow(hero: Unit, competitor: Competitor, isThrown: boolean): void {
  const { feats, trail } = competitor;
  if (!isAlive(hero)) {
    competitor.trail = null;
    return;
  }
  const life = (trail?.life ?? 0) + 1;
  const carry = hero.burden > 0 ? (trail?.carry ?? 0) + 1 : 0;
  if (trail && !isThrown && distance(trail, hero) === 1) feats.steps++;
  feats.life = Math.max(feats.life, life);
  feats.carry = Math.max(feats.carry, carry);
  competitor.trail = { row: hero.row, col: hero.col, life, carry };
}

function countEvent(players: Players, event: GameEvent): void {
  const add = (hero: number, feat: keyof Competitor["feats"], amount = 1): void => {
    const feats = players.get(hero)?.competitor.feats;
    if (feats) feats[feat] += amount;
  };
  if ("attacker" in event && "damage" in event) add(event.attacker, "damage", Math.max(0, event.damage));
  if (event.type === "skillHit") add(event.attacker, "skillHits");
  if (event.type === "death") add(event.killer, "kills");
  if (event.type === "respawn") add(event.unit, "comebacks");
}

/** A dodge is to have stood on a skill's marks, and to be off them and unhurt by it when it lands. */
function countDodges({ threats }: Cup, players: Players, events: readonly GameEvent[]): void {
  for (const { caster, hero: id, tiles } of threats) {
    const player = players.get(id);
    if (!player || !isAlive(player.hero) || isOn(tiles, player.hero)) continue;
    const hasLanded = events.some((event) => event.type === "skillLand" && event.unit === caster);
    const isHit = (event: GameEvent): boolean =>
      event.type === "skillHit" && event.attacker === caster && event.target === id;
    if (hasLanded && !events.some(isHit)) player.competitor.feats.dodges++;
  }
}

function noteThreats(cup: Cup, { casts, units, rules }: World, heroes: readonly Unit[]): void {
  cup.threats = cup.threats.filter(({ caster }) => findById(casts, caster));
  for (const { id: caster, skill, tiles } of casts) {
    if (!skillNamed(rules, skill)?.effects.some((effect) => effect.damage)) continue;
    const team = findById(units, caster)?.team;
    for (const hero of heroes) {
      if (hero.team === team || !isAlive(hero) || !isOn(tiles, hero)) continue;
      const isKnown = cup.threats.some((threat) => threat.caster === caster && threat.hero === hero.id);
      if (!isKnown) cup.threats.push({ caster, hero: hero.id, tiles });
    }
  }
}

function isOn(tiles: Threat["tiles"], hero: Unit): boolean {
  return tiles.some(([row, col]) => row === hero.row && col === hero.col);
}
