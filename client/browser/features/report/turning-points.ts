import type { Moment, Replay } from "../../../../shared/formats/replay.ts";
import { winsOf } from "../../../../shared/modes/arena/wins.ts";
import { MODES } from "../../../../shared/modes/index.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import { unitName } from "../../lib/built-in.ts";
import { t } from "../../lib/i18n.ts";
import { isolated } from "../../lib/words.ts";
import { presentationOf } from "../../modes/presentation.ts";
import type { Highlight } from "./highlights.ts";

/** A try begins this long before what went wrong, which is time enough to do otherwise. */
export const RUN_UP_SECONDS = 5;
/** What a side loses within this time of a fall is put down to that fall. */
const AFTERMATH_SECONDS = 15;
/** Captures and rounds rank before any number of points. */
const POINTS_A_WIN = 1_000_000;

interface Fall {
  tick: number;
  /** When that life began. */
  aliveSince: number;
  killer: string | undefined;
}

interface Career {
  name: string;
  side: number;
  /** Null while the hero is down. */
  aliveSince: number | null;
  /** The last tick at which it was in a match that was still on. */
  lastTick: number;
  falls: Fall[];
}

interface Sample {
  tick: number;
  /** How far each side is ahead of its best rival. That is negative for all but the leader. */
  leads: Map<number, number>;
}

/** Looks for the moment that cost each hero the most, a tick at a time. */
export class TurningPointFinder {
  private readonly tickRate: number;
  private readonly careers = new Map<number, Career>();
  /** About one a second. */
  private readonly samples: Sample[] = [];

  constructor(tickRate: number) {
    this.tickRate = tickRate;
  }

  watch({ view, events }: Moment): void {
    // A dungeon cannot be played from the middle.
    if (presentationOf(view.match).explored) return;
    const { tick, units, match } = view;
    const heroes = units.filter((unit) => unit.class);
    for (const hero of heroes) {
      const career = this.careerOf(hero);
      if (career.aliveSince !== null && !isAlive(hero)) {
        const death = events.find((event) => event.type === "death" && event.unit === hero.id);
        const killer = death?.type === "death" && death.killer !== hero.id && findById(units, death.killer);
        career.falls.push({ tick, aliveSince: career.aliveSince, killer: killer ? unitName(killer) : undefined });
      }
      career.aliveSince = isAlive(hero) ? (career.aliveSince ?? tick) : null;
      if (!match.over) career.lastTick = tick;
    }
    const sampledAt = this.samples.at(-1)?.tick ?? Number.NEGATIVE_INFINITY;
    if (match.over || tick >= sampledAt + this.tickRate) this.samples.push({ tick, leads: leadsIn(view, heroes) });
  }

  /** The costliest fall. For a hero who never fell, the time in which it lost the most ground, or else the end. */
  turningPointOf(hero: number): Highlight | undefined {
    const career = this.careers.get(hero);
    if (!career) return undefined;
    const { side, falls, aliveSince, lastTick } = career;
    const name = isolated(career.name);
    const leadUpTo = (tick: number, earliest: number, text: string): Highlight => ({
      text,
      tick,
      cue: { tick: Math.max(earliest, tick - Math.ceil(RUN_UP_SECONDS * this.tickRate)), hero },
    });

    // A fall is measured from the tick before it, since the points for it are paid at once.
    const fall = costliest(falls, ({ tick }) => this.lossAfter(side, tick - 1));
    if (fall) {
      const text = fall.killer
        ? t("{killer} defeats {name}", { killer: isolated(fall.killer), name })
        : t({ message: "{name} falls", comment: "Is defeated" }, { name });
      return leadUpTo(fall.tick, fall.aliveSince, text);
    }
    if (aliveSince === null || lastTick < aliveSince) return undefined;
    const ticks = this.samples.map(({ tick }) => tick).filter((tick) => tick >= aliveSince && tick <= lastTick);
    const slump = costliest(ticks, (tick) => this.lossAfter(side, tick));
    if (slump !== undefined && this.lossAfter(side, slump) > 0)
      return leadUpTo(slump, aliveSince, t("{name} begins to lose ground", { name }));
    const closing = Math.max(aliveSince, lastTick - Math.ceil(AFTERMATH_SECONDS * this.tickRate));
    return leadUpTo(closing, aliveSince, t("{name} enters the closing seconds", { name }));
  }

  /** The id of a hero who has left may go to a newcomer. */
  private careerOf({ id, name, team }: UnitView): Career {
    const known = this.careers.get(id);
    const career = known?.name === name ? known : { name, side: team, aliveSince: null, lastTick: -1, falls: [] };
    this.careers.set(id, career);
    return career;
  }

  private lossAfter(side: number, tick: number): number {
    const leadAt = (when: number): number =>
      this.samples.findLast((sample) => sample.tick <= when && sample.leads.has(side))?.leads.get(side) ?? 0;
    return leadAt(tick) - leadAt(tick + AFTERMATH_SECONDS * this.tickRate);
  }
}

export function turningPointIn(replay: Pick<Replay, "match" | "moments">, hero: number): Highlight | undefined {
  const finder = new TurningPointFinder(replay.match.tickRate);
  for (const moment of replay.moments()) finder.watch(moment);
  return finder.turningPointOf(hero);
}

/** Of equals the last, which left the least time to recover. */
function costliest<T>(things: readonly T[], costOf: (thing: T) => number): T | undefined {
  const costs = things.map(costOf);
  return things[costs.lastIndexOf(costs.reduce((most, cost) => Math.max(most, cost), Number.NEGATIVE_INFINITY))];
}

function leadsIn(view: View, heroes: readonly UnitView[]): Sample["leads"] {
  const { score } = MODES[view.match.mode];
  const sides = view.teams.length > 0 ? view.teams : heroes.map((hero) => ({ id: hero.team, points: score(hero) }));
  const scores = sides.map(({ id, points }) => ({ id, total: POINTS_A_WIN * winsOf(view, id) + points }));
  const [first, second] = scores.toSorted((a, b) => b.total - a.total);
  return new Map(scores.map((side) => [side.id, side.total - ((side === first ? second : first)?.total ?? 0)]));
}
