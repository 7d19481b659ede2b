import type { Clock } from "../clock.ts";
import type { Announcer } from "./announcer.ts";
import type { Outlet, ViewerId } from "./ports.ts";
import type { Presence } from "./presence.ts";
import type { HostState, Owning, Seat } from "./state.ts";
import { hashToken, newToken } from "./tokens.ts";

/** How long the role is kept for a host who has not connected yet, and is probably still choosing a name. */
const FIRST_WAIT_MS = 120_000;
/** A dropped host keeps the role for long enough to reload the page. */
const GRACE_MS = 10_000;

interface Needs {
  clock: Clock;
  outlet: Outlet;
  presence: Presence;
  announcer: Announcer;
}

/** Who the host is: a seat, a spectator, or nobody for now. Whoever has the host token can claim the role. */
export class HostRole {
  private readonly state: Owning<HostState>;
  private readonly needs: Needs;
  /** Spectators with the host token. They hold the role only until the host's seat is played again. */
  private readonly watchers = new Set<ViewerId>();
  /** When the role passes on, unless the host is here. */
  private lapsesAtMs: number;

  constructor(state: Owning<HostState>, needs: Needs) {
    this.state = state;
    this.needs = needs;
    this.lapsesAtMs = needs.clock.now() + FIRST_WAIT_MS;
  }

  isHeldBy(viewer: ViewerId): boolean {
    return this.watchers.has(viewer) || this.needs.presence.seatOf(viewer)?.id === this.state.hostSeat;
  }

  isToken(token: string | undefined): boolean {
    return token !== undefined && hashToken(token) === this.state.hostTokenHash;
  }

  giveToSeat(seat: Seat): void {
    this.watchers.clear();
    this.assign(seat.id);
  }

  seatTakenBack(seat: Seat): void {
    if (seat.id === this.state.hostSeat) this.watchers.clear();
  }

  get isWatching(): boolean {
    return this.watchers.size > 0;
  }

  /** A host who plays keeps the role when they also put the match on a second screen. */
  offerToWatcher(viewer: ViewerId): void {
    if (!this.isPlaying) this.watchers.add(viewer);
  }

  /** Call this before `Presence` forgets the viewer, because the host is recognised by their seat. */
  viewerDropping(viewer: ViewerId): void {
    if (!this.isHeldBy(viewer)) return;
    this.watchers.delete(viewer);
    this.lapsesAtMs = this.needs.clock.now() + GRACE_MS;
  }

  seatFreed(seat: Seat): void {
    if (seat.id === this.state.hostSeat) this.assign(null);
  }

  /** The host has left for good, so there is no waiting for them. */
  resign(): void {
    this.lapsesAtMs = this.needs.clock.now();
    this.passOnIfLapsed(this.lapsesAtMs);
  }

  passOnIfLapsed(nowMs: number): void {
    if (nowMs >= this.lapsesAtMs && !this.isWatching && !this.isPlaying) this.passOn();
  }

  private get isPlaying(): boolean {
    const { seats, hostSeat } = this.state;
    return seats.some((seat) => seat.id === hostSeat && this.needs.presence.viewerOf(seat) !== undefined);
  }

  /** The longest-seated player who is here becomes the host, with a new token. The old token is then worth nothing. */
  private passOn(): void {
    for (const seat of this.state.seats) {
      const heir = this.needs.presence.viewerOf(seat);
      if (heir === undefined) continue;
      const { token, hash } = newToken();
      this.state.hostTokenHash = hash;
      this.giveToSeat(seat);
      this.needs.outlet.tell(heir, { type: "host", hostToken: token });
      return;
    }
  }

  private assign(seatId: number | null): void {
    this.state.hostSeat = seatId;
    this.needs.announcer.changed();
  }
}
