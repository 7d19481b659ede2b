import type { Moment } from "../../../../shared/formats/replay.ts";
import type { Leaver } from "../../../../shared/modes/arena/fields.ts";
import { winsOf } from "../../../../shared/modes/arena/wins.ts";
import { MODES } from "../../../../shared/modes/index.ts";
import type { Standing } from "../../../../shared/modes/standings.ts";
import { relicsOf } from "../../../../shared/rules/relics.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { teamName } from "../../art/teams.ts";
import type { ReportColumn } from "../../modes/looks.ts";

/** What a hero did in a match. */
export interface Tally {
  id: number;
  name: string;
  team?: number;
  /** By every means: battles, strikes, skills, burns and poison. */
  damage: number;
  /** A skill that catches three enemies counts three times. */
  skillHits: number;
  /** One for each of the report's `columns`. */
  counts: number[];
  /** The titles of those that it had at the end. */
  relics: string[];
}

/** The score of a team or a hero over time. */
export interface Line {
  name: string;
  team?: number;
  /** The heroes whose line it is. */
  heroes: number[];
  /** One for each sampled tick, and null before a latecomer joined. */
  scores: (number | null)[];
  /** The tick of each of its captures or rounds. */
  wonAt: number[];
}

interface HeroRecord {
  tally: Tally;
  /** By tick. */
  scores: Map<number, number>;
  /** Those of its side. */
  wonAt: number[];
}

/** Adds up a match, a moment at a time. */
export class Totals {
  private readonly sampled: readonly number[];
  private readonly records = new Map<number, HeroRecord>();
  private readonly teamScores = new Map<number, HeroRecord["scores"]>();
  private readonly teamWins = new Map<number, number[]>();
  private readonly columns: readonly ReportColumn[];
  private before: View | null = null;

  constructor(sampled: readonly number[], columns: readonly ReportColumn[]) {
    this.sampled = sampled;
    this.columns = columns;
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
    for (const [index, { gains }] of this.columns.entries()) {
      for (const [id, amount] of gains({ view, events, before: this.before })) {
        const counts = this.records.get(id)?.tally.counts;
        if (counts) counts[index] = (counts[index] ?? 0) + amount;
      }
    }
    for (const hero of heroes) {
      const { tally, wonAt } = this.recordOf(hero);
      if (hero.relics !== findById(this.before?.units ?? [], hero.id)?.relics) {
        tally.relics = relicsOf(view.match.rules, hero).map(({ title }) => title);
      }
      noteWins(wonAt, view, hero.team);
    }
    for (const { id } of view.teams) this.teamWins.set(id, noteWins(this.teamWins.get(id) ?? [], view, id));
    this.before = view;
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
        wonAt: this.recordOf(hero).wonAt,
      }));
    }
    return [...this.teamScores]
      .map(([team, scores]) => ({
        name: teamName(team),
        team,
        heroes: standings.filter((hero) => hero.team === team).map(({ id }) => id),
        scores: overTime(scores),
        wonAt: this.teamWins.get(team) ?? [],
      }))
      .sort((a, b) => b.wonAt.length - a.wonAt.length || (b.scores.at(-1) ?? 0) - (a.scores.at(-1) ?? 0));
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
    const counts = this.columns.map(() => 0);
    return { tally: { id, name, damage: 0, skillHits: 0, counts, relics: [] }, scores: new Map(), wonAt: [] };
  }

  private sample({ tick, match, teams }: View, heroes: readonly Leaver[]): void {
    for (const hero of heroes) this.recordOf(hero).scores.set(tick, MODES[match.mode].score(hero));
    for (const { id, points } of teams)
      this.teamScores.set(id, (this.teamScores.get(id) ?? new Map()).set(tick, points));
  }
}

/** Adds this tick to the list for each win of a side that it lacks, and returns the list. */
function noteWins(wonAt: number[], view: View, team: number): number[] {
  while (wonAt.length < winsOf(view, team)) wonAt.push(view.tick);
  return wonAt;
}
