import type { Moment } from "../../../../shared/formats/replay.ts";
import type { Leaver } from "../../../../shared/modes/arena/fields.ts";
import { MODES } from "../../../../shared/modes/index.ts";
import type { Standing } from "../../../../shared/modes/standings.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { teamName } from "../../art/teams.ts";
import { objectiveLooksOf } from "../../modes/arena/looks.ts";

/** What a hero did in a match. */
export interface Tally {
  id: number;
  name: string;
  team?: number;
  /** By every means: battles, strikes, skills, burns and poison. */
  damage: number;
  /** A skill that catches three enemies counts three times. */
  skillHits: number;
  /** What the objective counts for its column. */
  objectiveTicks: number;
}

/** The score of a team or a hero over time. */
export interface Line {
  name: string;
  team?: number;
  /** The heroes whose line it is. */
  heroes: number[];
  /** One for each sampled tick, and null before a latecomer joined. */
  scores: (number | null)[];
}

interface HeroRecord {
  tally: Tally;
  /** By tick. */
  scores: Map<number, number>;
}

/** Adds up a match, a moment at a time. */
export class Totals {
  private readonly sampled: readonly number[];
  private readonly records = new Map<number, HeroRecord>();
  private readonly teamScores = new Map<number, HeroRecord["scores"]>();

  constructor(sampled: readonly number[]) {
    this.sampled = sampled;
  }

  add({ view, events }: Moment): void {
    const heroes = view.units.filter((unit) => unit.class);
    for (const hero of heroes) this.records.set(hero.id, this.formerRecordOf(hero, view) ?? this.recordOf(hero));
    for (const event of events) {
      if (!("attacker" in event && "damage" in event)) continue;
      const tally = this.records.get(event.attacker)?.tally;
      if (!tally) continue;
      tally.damage += event.damage;
      if (event.type === "skillHit") tally.skillHits++;
    }
    const { reportColumn } = objectiveLooksOf(view.match);
    for (const hero of heroes) if (reportColumn?.counts(view, hero)) this.recordOf(hero).tally.objectiveTicks++;
    if (this.sampled.includes(view.tick)) this.sample(view, [...heroes, ...view.leavers]);
  }

  talliesOf(standings: readonly Standing[]): Tally[] {
    return standings.map((hero) => ({ ...this.recordOf(hero).tally, id: hero.id, team: hero.team }));
  }

  linesOf(standings: readonly Standing[]): Line[] {
    const overTime = (scores: HeroRecord["scores"]): Line["scores"] =>
      this.sampled.map((tick) => scores.get(tick) ?? null);
    if (this.teamScores.size === 0) {
      return standings.map((hero) => ({
        name: hero.name,
        heroes: [hero.id],
        scores: overTime(this.recordOf(hero).scores),
      }));
    }
    return [...this.teamScores]
      .map(([team, scores]) => ({
        name: teamName(team),
        team,
        heroes: standings.filter((hero) => hero.team === team).map(({ id }) => id),
        scores: overTime(scores),
      }))
      .sort((a, b) => (b.scores.at(-1) ?? 0) - (a.scores.at(-1) ?? 0));
  }

  /** A player who comes back has the same hero under a new id. One who is still among the leavers was somebody else. */
  private formerRecordOf({ id, name, bot }: UnitView, { leavers }: View): HeroRecord | undefined {
    if (bot || this.records.has(id)) return undefined;
    return [...this.records].findLast(([other, { tally }]) => tally.name === name && !findById(leavers, other))?.[1];
  }

  /** The id of a hero who has left may go to a newcomer, who starts from nothing. */
  private recordOf({ id, name }: { id: number; name: string }): HeroRecord {
    const known = this.records.get(id);
    if (known?.tally.name === name) return known;
    return { tally: { id, name, damage: 0, skillHits: 0, objectiveTicks: 0 }, scores: new Map() };
  }

  private sample({ tick, match, teams }: View, heroes: readonly Leaver[]): void {
    for (const hero of heroes) this.recordOf(hero).scores.set(tick, MODES[match.mode].score(hero));
    for (const { id, points } of teams)
      this.teamScores.set(id, (this.teamScores.get(id) ?? new Map()).set(tick, points));
  }
}
