// A cup's table: what a match adds to it, the handicaps that follow from it, and the awards at its end.

import { type Standing, winnersOf } from "../../../shared/modes/standings.ts";
import { type Award, type CupRow, FEATS, type Feat } from "../../../shared/protocol/cup.ts";
import { type Handicap, NO_HANDICAP } from "../../../shared/rules/handicaps.ts";
import { findEvenIfGone } from "../../../shared/rules/leaving.ts";
import type { World } from "../../../shared/rules/world.ts";
import { isBot, type SessionState } from "../state.ts";
import { type Competitor, type Cup, identityOf, isUnderWay } from "./state.ts";
import { enrol } from "./tally.ts";

const LAST_MATCH_FACTOR = 2;

type Ranked = Pick<Competitor, "points" | "firsts" | "score">;

function compare(a: Ranked, b: Ranked): number {
  return b.points - a.points || b.firsts - a.firsts || b.score - a.score;
}

/**
 * A place earns one point, and one more for each hero below it. That suits any number of heroes, with teams or without.
 * A hero who has left earns nothing, and is not counted as beaten, or a friend could feed points by coming and going.
 */
export function scoreMatch(cup: Cup, world: World, standings: readonly Standing[]): void {
  const factor = ++cup.played === cup.matches ? LAST_MATCH_FACTOR : 1;
  const stayed = standings.filter(({ left }) => !left);
  const winners = winnersOf(world.mode, standings);
  for (const competitor of cup.competitors) Object.assign(competitor, { gained: 0, trail: null });
  for (const standing of standings) {
    const hero = findEvenIfGone(world, standing.id);
    if (!hero) continue;
    const identity = identityOf(hero.player, hero.name);
    const known = cup.competitors.find((one) => one.identity === identity);
    if (standing.left && !known) continue;
    const competitor = known ?? enrol(cup, world, hero);
    competitor.matches++;
    if (standing.left) continue;
    Object.assign(competitor, { name: hero.name, class: standing.class });
    competitor.gained = factor * (1 + stayed.filter(({ rank }) => rank > standing.rank).length);
    competitor.points += competitor.gained;
    competitor.firsts += Number(winners.includes(standing));
    competitor.score += standing.points;
  }
  // A bot that has given its seat up is out of the cup, and so is whoever never saw a match to its end.
  cup.competitors = cup.competitors.filter(({ bot, gained, points }) => (bot ? gained : points) > 0).sort(compare);
  cup.threats = [];
  for (const competitor of cup.competitors) competitor.handicap = handicapByTable(competitor, cup.competitors);
}

function handicapByTable(competitor: Competitor, [first, second]: readonly Competitor[]): Handicap {
  if (competitor.bot || !first || !second) return NO_HANDICAP;
  if (competitor === first && first.points > second.points) return 75;
  if (3 * competitor.points <= first.points) return 150;
  return 3 * competitor.points <= 2 * first.points ? 125 : NO_HANDICAP;
}

/** Until the cup is over, whoever has a seat is in its table. */
export function tableOf(cup: Cup, { seats, options }: SessionState, hasAwards: boolean): CupRow[] {
  const seated = new Map(seats.map((seat) => [identityOf(seat.keyHash, seat.name), seat]));
  const awards = hasAwards ? awardsOf(cup.competitors, options.tickRate) : undefined;
  const isListed = ({ identity, bot, points }: Competitor): boolean =>
    !isUnderWay(cup) || seated.has(identity) || (!bot && points > 0);
  const known = new Set(cup.competitors.map(({ identity }) => identity));
  const newcomers = [...seated]
    .filter(([identity]) => isUnderWay(cup) && !known.has(identity))
    .map(([identity, seat]) => ({ ...seat, identity, bot: isBot(seat), points: 0, gained: 0, firsts: 0, score: 0 }));
  const all = [...cup.competitors.filter(isListed), ...newcomers];
  return all.map((one) => {
    const seat = seated.get(one.identity);
    const award = awards?.get(one.identity);
    const { bot, points, gained } = one;
    const rank = 1 + all.findIndex((other) => compare(other, one) === 0);
    const { name, class: heroClass } = seat ?? one;
    return { rank, seat: seat?.id ?? null, name, class: heroClass, bot, points, gained, ...(award && { award }) };
  });
}

/**
 * One award for each player, by their identity. A player gets a feat in which they beat all others, bots too, if they have
 * one, and otherwise that in which they came nearest to the best, of those that nobody has been given yet.
 */
export function awardsOf(competitors: readonly Competitor[], tickRate: number): Map<string, Award> {
  const players = competitors.filter(({ bot }) => !bot);
  const amountOf = ({ feats }: Competitor, feat: Feat): number =>
    feat === "carry" || feat === "life" ? Math.floor(feats[feat] / tickRate) : feats[feat];
  const choicesOf = (player: Competitor): (Award & { share: number })[] =>
    FEATS.filter((feat) => amountOf(player, feat) > 0).map((feat) => {
      const amount = amountOf(player, feat);
      const rival = Math.max(0, ...competitors.map((other) => (other === player ? 0 : amountOf(other, feat))));
      return { feat, amount, isBest: amount > rival, share: amount / Math.max(amount, rival) };
    });
  const choices = players.map((player) => ({ player, own: choicesOf(player) }));
  const given = new Set(choices.map(({ own }) => own.find(({ isBest }) => isBest)?.feat));
  return new Map(
    choices.map(({ player, own }) => {
      const nearest = own.toSorted(
        (a, b) => Number(given.has(a.feat)) - Number(given.has(b.feat)) || b.share - a.share,
      );
      const turnedUp: Award = { feat: "matches", amount: player.matches, isBest: false };
      const { feat, amount, isBest } = own.find((choice) => choice.isBest) ?? nearest[0] ?? turnedUp;
      given.add(feat);
      return [player.identity, { feat, amount, isBest }];
    }),
  );
}
