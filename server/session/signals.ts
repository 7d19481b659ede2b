import type { OrdersByType } from "../../shared/rules/orders.ts";
import { isOnMap } from "../../shared/rules/signals.ts";
import { findById } from "../../shared/rules/world.ts";
import type { Clock } from "../clock.ts";
import { TokenBucket, TokenBuckets } from "../fairness/token-bucket.ts";
import { MUTED } from "./chat.ts";
import type { Outlet } from "./ports.ts";
import { Refusal } from "./refusal.ts";
import type { People } from "./seats/people.ts";
import type { Presence } from "./seats/presence.ts";
import { teammatesOf } from "./seats/teams.ts";
import type { Series } from "./series/series.ts";
import type { Seat, SessionState } from "./state.ts";

const SIGNALS = { perSecond: 0.5, burst: 5 };
const EMOTES = { perSecond: 0.25, burst: 4 };
/** Each is written to many viewers, so the larger a session is, the fewer it takes. */
const WRITES = { perSecond: 5000, burst: 10_000 };

interface Deps {
  clock: Clock;
  outlet: Outlet;
  presence: Presence;
  people: People;
  series: Series;
}

/** Passes the players' signals and emotes on, and while a match runs, also queues them for its world. */
export class Signals {
  private readonly state: SessionState;
  private readonly deps: Deps;
  /** By who sends and not by socket, so that coming back refills nothing. */
  private readonly signals = new TokenBuckets(SIGNALS.perSecond, SIGNALS.burst);
  private readonly emotes = new TokenBuckets(EMOTES.perSecond, EMOTES.burst);
  /** One for each kind, so that emotes to a crowd cannot crowd a team's signals out. */
  private readonly writes: Record<"signal" | "emote", TokenBucket>;

  constructor(state: SessionState, deps: Deps) {
    const bucket = (): TokenBucket => new TokenBucket(WRITES.perSecond, WRITES.burst, deps.clock.now());
    this.state = state;
    this.deps = deps;
    this.writes = { signal: bucket(), emote: bucket() };
  }

  signal(seat: Seat, order: OrdersByType["signal"]): void {
    const { outlet, presence, series } = this.deps;
    const { view } = series.match;
    const hero = findById(view.units, seat.id);
    // A hero who has yet to enter, or has left a dungeon, has no room to point at. The rules pass such a signal over.
    if (hero && !isOnMap(view, hero.room, order)) {
      throw new Refusal("bad-message", `Row ${order.row}, column ${order.col} is not on the map.`);
    }
    const readers = presence.viewersOf(teammatesOf(this.state, seat));
    this.spend(seat, this.signals, "signal", readers.length);
    series.order({ ...order, unit: seat.id });
    for (const reader of readers) outlet.tell(reader, { ...order, seat: seat.id });
  }

  emote(seat: Seat, order: OrdersByType["emote"]): void {
    const { outlet, presence, series } = this.deps;
    this.spend(seat, this.emotes, "emote", presence.size);
    series.order({ ...order, unit: seat.id });
    outlet.announce({ ...order, seat: seat.id });
  }

  private spend(seat: Seat, allowances: TokenBuckets, kind: "signal" | "emote", readers: number): void {
    const { clock, people } = this.deps;
    if (seat.muted) throw new Refusal("muted", MUTED);
    const nowMs = clock.now();
    const own = allowances.of(people.idOfSeat(seat) ?? `seat ${seat.id}`, nowMs);
    if (own.spend(nowMs) && this.writes[kind].spend(nowMs, readers)) return;
    throw new Refusal("rate-limit", "Too many signals or emotes. Try again in a few seconds.");
  }
}
