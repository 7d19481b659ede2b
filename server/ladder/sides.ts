/** People are rated once they have played against each other for this long, by the match's clock. */
const RATED_FROM_SECONDS = 60;

/** Somebody with a key who has played in a match. What a bot scores while it covers for them does not count. */
export interface Participant {
  keyHash: string;
  name: string;
  /** The id of their latest hero. */
  hero: number;
  /** From 1, or 0 in a match without teams. */
  team: number;
  /** When they took their seat, and the first and last moments of their play, in milliseconds since 1970. */
  joinedAt: number;
  playedFrom: number;
  playedUntil: number;
  /** How many ticks they have played while somebody with a key played on another side. */
  ticksOpposed: number;
  /** Their side's captures or rounds, where the objective counts them. They rank before points. */
  wins: number;
  /** In a match with teams, these are their team's points. */
  points: number;
  deaths: number;
  isPlaying: boolean;
  /** If they were kicked: the key hashes of those whom they then led. */
  led: string[];
}

/** A team's people, or one person, and their place from 1. Sides that tie share a place. */
export interface Side {
  place: number;
  keyHashes: string[];
}

export function sideOf({ team, keyHash }: Participant): number | string {
  return team || keyHash;
}

export function hasPlayedEnough({ ticksOpposed }: Participant, tickRate: number): boolean {
  return ticksOpposed >= RATED_FROM_SECONDS * tickRate;
}

/**
 * A match that is won outright counts however short it was, for those who played half of it. Otherwise a loser could
 * keep their rating by losing quickly.
 */
export function creditWonMatch(participant: Participant, matchTicks: number, tickRate: number): void {
  if (2 * participant.ticksOpposed < matchTicks) return;
  participant.ticksOpposed = Math.max(participant.ticksOpposed, RATED_FROM_SECONDS * tickRate);
}

/** Who is rated against whom if the match ends now. It is empty unless there are two sides or more. */
export function ratedSides(participants: readonly Participant[], tickRate: number): Side[] {
  const rated = participants.filter((one) => hasPlayedEnough(one, tickRate));
  const sides = [...new Set(rated.map(sideOf))].map((side) => {
    const members = rated.filter((one) => sideOf(one) === side);
    return { keyHashes: members.map(({ keyHash }) => keyHash), merits: meritsOf(members, rated) };
  });
  if (sides.length < 2) return [];
  return sides.map(({ keyHashes, merits }) => ({
    keyHashes,
    place: 1 + sides.filter((other) => isBetter(other.merits, merits)).length,
  }));
}

/** What sides are compared by, the most important first. More is better. */
function meritsOf(members: readonly Participant[], rated: readonly Participant[]): number[] {
  const own = bestOf(members.map(scoreOf));
  const led = rated.filter(({ keyHash }) => members.some((one) => one.led.includes(keyHash)));
  // Half a point keeps the kicked just ahead of those whom they led, so a host cannot win by kicking the leader.
  const protectedScore = bestOf([own, ...led.map(({ wins, points }) => scoreOf({ wins, points: points + 0.5 }))]);
  const hasStayed = members.some((one) => one.isPlaying);
  return [...protectedScore, ...own, Number(hasStayed), -Math.min(...members.map((one) => one.deaths))];
}

export function isAhead(one: Participant, other: Participant): boolean {
  return isBetter(scoreOf(one), scoreOf(other));
}

function scoreOf({ wins, points }: Pick<Participant, "wins" | "points">): number[] {
  return [wins, points];
}

function bestOf(scores: readonly number[][]): number[] {
  return scores.reduce((best, score) => (isBetter(score, best) ? score : best));
}

function isBetter(merits: readonly number[], others: readonly number[]): boolean {
  const lead = merits.map((merit, index) => merit - (others[index] ?? 0)).find((difference) => difference !== 0);
  return (lead ?? 0) > 0;
}
