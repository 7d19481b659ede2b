import type { SkillName } from "../../../../shared/content/class-skills.ts";
import type { Moment } from "../../../../shared/formats/replay.ts";
import { winsOf } from "../../../../shared/modes/arena/wins.ts";
import { MODES } from "../../../../shared/modes/index.ts";
import { winnersOf } from "../../../../shared/modes/standings.ts";
import type { MatchSummary } from "../../../../shared/protocol/api.ts";
import type { GameEvent } from "../../../../shared/rules/events.ts";
import { skillNamed } from "../../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById, type Team } from "../../../../shared/rules/world.ts";
import { teamName } from "../../art/teams.ts";
import { unitName } from "../../lib/built-in.ts";
import { known, t } from "../../lib/i18n.ts";
import type { Offer } from "../../lib/routes.ts";
import { isolated } from "../../lib/words.ts";
import type { ObjectiveLooks } from "../../modes/looks.ts";
import { presentationOf } from "../../modes/presentation.ts";

/** Where a replay is to start, and on whom. */
export interface Cue {
  tick?: number;
  hero?: number;
  offer?: Offer;
}

export interface Highlight {
  text: string;
  /** When it happened. */
  tick: number;
  /** A little earlier, to show how it came about. */
  cue: Cue;
}

/** A match has one highlight of a kind at most. The kinds that are most worth seeing come first. */
const KINDS = [
  "lastWin",
  "lead",
  "firstWin",
  "guardian",
  "spree",
  "volley",
  "lastFall",
  "revival",
  "escape",
  "firstKill",
] as const;
type Kind = (typeof KINDS)[number];

const MAX_HIGHLIGHTS = 5;
const RUN_UP_SECONDS = 3;
/** Kills that are no further apart than this make a spree. */
const SPREE_GAP_SECONDS = 6;

/** Looks for the highlights of a match, a moment at a time. */
export class HighlightFinder {
  private readonly match: MatchSummary;
  private readonly looks: ObjectiveLooks;
  private readonly found = new Map<Kind, Highlight & { merit: number }>();
  /** The ticks of each hero's latest run of kills. */
  private readonly sprees = new Map<number, number[]>();
  /** The team or the hero who is alone in front. */
  private leader: number | undefined;
  private before: View | undefined;

  constructor(match: MatchSummary, looks: ObjectiveLooks) {
    this.match = match;
    this.looks = looks;
  }

  watch({ view, events }: Moment): void {
    // A monster leaves the view in the tick of its death.
    const unitOf = (id: number): UnitView | undefined =>
      findById(view.units, id) ?? findById(this.before?.units ?? [], id);
    for (const event of events) {
      const win = this.looks.highlight?.(event, view);
      if (win?.hero) {
        this.offer("firstWin", view, win.hero, win.text);
        this.offer("lastWin", view, win.hero, win.text, view.tick);
      }
      const unit = "unit" in event ? unitOf(event.unit) : undefined;
      if (!unit) continue;
      if (event.type === "death") this.seeDeath(view, unit, unitOf(event.killer));
      if (event.type === "skillLand") this.seeSkill(view, unit, event.skill, events);
      if (event.type === "revive")
        this.offer(
          "revival",
          view,
          unit,
          t("{name} revives {friend}", { name: isolated(unitOf(event.by)?.name ?? ""), friend: isolated(unit.name) }),
        );
      if (event.type === "escape")
        this.offer("escape", view, unit, t("{name} is the first to get out", { name: isolated(unit.name) }));
    }
    this.seeLead(view);
    this.before = view;
  }

  /** The best few, in the order in which they happened. */
  highlights(): Highlight[] {
    return this.bestFirst().sort((a, b) => a.tick - b.tick);
  }

  /** Of two about one hero in one tick, the better stands. */
  bestFirst(): Highlight[] {
    const { mode, standings } = this.match;
    const leaderWon = winnersOf(mode, standings).some(({ team, id }) => (team ?? id) === this.leader);
    const all = KINDS.flatMap((kind) => (kind !== "lead" || leaderWon ? (this.found.get(kind) ?? []) : []));
    return all
      .filter((one) => one === all.find(({ tick, cue }) => tick === one.tick && cue.hero === one.cue.hero))
      .slice(0, MAX_HIGHLIGHTS)
      .map(({ text, tick, cue }) => ({ text, tick, cue }));
  }

  private seeDeath(view: View, victim: UnitView, killer: UnitView | undefined): void {
    const { tick } = view;
    const names = { name: isolated(killer?.name ?? ""), victim: isolated(unitName(victim)) };
    if (victim.class && view.match.over && !view.match.rules.settings.respawn) {
      const text = killer?.class ? t("{name} ends it by defeating {victim}", names) : t("{victim} falls last", names);
      this.offer("lastFall", view, killer?.class ? killer : victim, text);
    }
    if (!killer?.class) return;
    this.offer("firstKill", view, killer, t("{name} draws first blood, against {victim}", names));
    if (victim.monster === "guardian") this.offer("guardian", view, killer, t("{name} slays {victim}", names));

    const run = this.sprees.get(killer.id) ?? [];
    const kills = tick - (run.at(-1) ?? tick) <= SPREE_GAP_SECONDS * this.match.tickRate ? [...run, tick] : [tick];
    this.sprees.set(killer.id, kills);
    if (kills.length < 2) return;
    const text = t(
      "{name} gets {count, plural, =2 {a double kill} =3 {a triple kill} other {# kills in quick succession}}",
      { ...names, count: kills.length },
    );
    this.offer("spree", view, killer, text, kills.length, kills[0]);
  }

  private seeSkill(view: View, caster: UnitView, skill: SkillName, events: readonly GameEvent[]): void {
    const { length: caught } = events.filter((event) => event.type === "skillHit" && event.attacker === caster.id);
    if (caught < 2 || !caster.class) return;
    this.offer(
      "volley",
      view,
      caster,
      t("{name}'s {skill} catches {count, plural, one {# enemy} other {# enemies}}", {
        name: isolated(caster.name),
        skill: known(skillNamed(view.match.rules, skill)?.title ?? ""),
        count: caught,
      }),
      caught,
    );
  }

  private seeLead(view: View): void {
    if (presentationOf(view.match).cooperative) return;
    const { score } = MODES[view.match.mode];
    const heroes = view.units.filter((unit) => unit.class);
    const hasTeams = view.teams.length > 0;
    const sides = hasTeams
      ? view.teams
      : [...heroes, ...view.leavers].map((hero) => ({ id: hero.id, points: score(hero) }));
    const compare = (a: Team, b: Team): number => winsOf(view, b.id) - winsOf(view, a.id) || b.points - a.points;
    const [first, second] = sides.toSorted(compare);
    const was = this.leader;
    this.leader = first && second && compare(first, second) < 0 ? first.id : undefined;
    if (this.leader === undefined || this.leader === was) return;

    const gainOf = (hero: UnitView): number => score(hero) - score(findById(this.before?.units ?? [], hero.id) ?? hero);
    const [scorer] = heroes
      .filter((hero) => (hasTeams ? hero.team : hero.id) === this.leader)
      .sort((a, b) => gainOf(b) - gainOf(a));
    if (!scorer) return;
    const name = hasTeams ? teamName(this.leader) : isolated(scorer.name);
    this.offer(
      "lead",
      view,
      scorer,
      t({ message: "{name} takes the lead for good", comment: "{name} is a player or a team" }, { name }),
      view.tick,
    );
  }

  /** Keeps the highlight of the most merit in its kind, and of equals the first. */
  private offer(kind: Kind, { tick }: View, hero: UnitView, text: string, merit = 0, began = tick): void {
    if (merit <= (this.found.get(kind)?.merit ?? -1)) return;
    const cue = { tick: Math.max(0, began - Math.round(RUN_UP_SECONDS * this.match.tickRate)), hero: hero.id };
    this.found.set(kind, { text, tick, cue, merit });
  }
}
