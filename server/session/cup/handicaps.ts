import { MODES } from "../../../shared/modes/index.ts";
import { type Handicap, NO_HANDICAP } from "../../../shared/rules/handicaps.ts";
import type { Announcer } from "../announcer.ts";
import { Refusal } from "../refusal.ts";
import type { Series } from "../series/series.ts";
import type { Owning, Seat } from "../state.ts";
import type { Cups } from "./cups.ts";
import { type HandicapState, identityOf } from "./state.ts";

/** As many as a session has seats. Past that, the oldest is forgotten. */
const MAX_HANDICAPS = MODES.arena.maxSeats;

interface Deps {
  announcer: Announcer;
  series: Series;
  cups: Cups;
}

/** The handicaps that a host sets. `handicapOf` says which one a seat plays with. */
export class Handicaps {
  private readonly state: Owning<HandicapState>;
  private readonly deps: Deps;

  constructor(state: Owning<HandicapState>, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  /** Only between matches, or a host who is losing could keep a match from being rated. */
  set({ keyHash, name }: Seat, handicap: Handicap): void {
    const { state } = this;
    const { announcer, series, cups } = this.deps;
    const { setup, matchmade } = state.options;
    series.requireNoMatch();
    if (!MODES[setup.mode].takes.includes("handicaps")) {
      throw new Refusal("not-allowed", `The mode ${setup.mode} has no handicaps.`);
    }
    if (matchmade) throw new Refusal("not-allowed", "This match is open to all, so it has no handicaps.");
    const identity = identityOf(keyHash, name);
    const others = state.handicaps.filter((other) => other.identity !== identity);
    state.handicaps = handicap === NO_HANDICAP ? others : [...others, { identity, handicap }].slice(-MAX_HANDICAPS);
    cups.dropHandicap(identity);
    series.heroesChanged();
    announcer.changed();
  }
}
