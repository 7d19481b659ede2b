import type { Clock } from "../../clock.ts";
import type { Announcer } from "../announcer.ts";
import type { Outlet, ViewerId } from "../ports.ts";
import { Refusal } from "../refusal.ts";
import type { Presence } from "../seats/presence.ts";
import type { HostState, Owning, Seat } from "../state.ts";
import { hashToken, newToken } from "../tokens.ts";

/** How long the role is kept for a host who has not connected yet, and is probably still choosing a name. */
const FIRST_WAIT_MS = 120_000;
/** A dropped host keeps the role for long enough to reload the page. */
const GRACE_MS = 10_000;

interface Deps {
  clock: Clock;
  outlet: Outlet;
  presence: Presence;
  announcer: Announcer;
}

/** The right to the role that somebody has shown. */
export type HostClaim = "owner" | "stand-in";

/**
 * Who the host is: a seat, a spectator, or nobody for now. The role belongs to its owner, who at first is the session's
 * creator. While the owner is away it is lent to a stand-in, and it comes back as soon as the owner does.
 */
export class HostRole {
  private readonly state: Owning<HostState>;
  private readonly deps: Deps;
  /** Spectators who have shown the host's token or key. They hold the role only until the host's seat is played again. */
  private readonly watchers = new Set<ViewerId>();
  /** When the role passes on, unless the host is here. */
  private lapsesAtMs: number;

  constructor(state: Owning<HostState>, deps: Deps) {
    this.state = state;
    this.deps = deps;
    this.lapsesAtMs = deps.clock.now() + FIRST_WAIT_MS;
  }

  get isWatching(): boolean {
    return this.watchers.size > 0;
  }

  isHeldBy(viewer: ViewerId): boolean {
    return this.watchers.has(viewer) || this.deps.presence.seatOf(viewer)?.id === this.state.hostSeat;
  }

  /** The owner is also known by their key, since the token stays behind in a tab that was closed. */
  claimOf(viewer: ViewerId, token: string | undefined, keyHash: string | null): HostClaim | null {
    const { hostTokenHash, standInTokenHash, owner } = this.state;
    const tokenHash = token === undefined ? undefined : hashToken(token);
    if (tokenHash === hostTokenHash || (keyHash !== null && keyHash === owner?.keyHash)) return "owner";
    if (tokenHash !== standInTokenHash && !this.isHeldBy(viewer)) return null;
    return standInTokenHash === null ? "owner" : "stand-in";
  }

  giveToSeat(seat: Seat, claim: HostClaim): void {
    if (claim === "owner") {
      this.state.owner = { seat: seat.id, keyHash: seat.keyHash };
      this.state.standInTokenHash = null;
    }
    this.watchers.clear();
    this.assign(seat.id);
  }

  seatTakenBack(seat: Seat): void {
    if (seat.id === this.state.owner?.seat) this.giveToSeat(seat, "owner");
    else if (seat.id === this.state.hostSeat) this.watchers.clear();
  }

  /** A host who plays keeps the role when they also put the match on a second screen. */
  offerToWatcher(viewer: ViewerId, keyHash: string | null, claim: HostClaim): void {
    if (claim === "owner") this.ownerWatches(keyHash);
    if (!this.isPlaying) this.watchers.add(viewer);
  }

  /** An owner gives the role away for good. A stand-in can only name another stand-in. */
  handOver(seat: Seat): void {
    if (this.deps.presence.viewerOf(seat) === undefined) {
      throw new Refusal("not-allowed", "Only a player who is here can be made the host.");
    }
    if (seat.id !== this.state.hostSeat) this.passTo(seat, this.state.standInTokenHash === null ? "owner" : "stand-in");
  }

  /** Call this before `Presence` forgets the viewer, because the host is recognised by their seat. */
  viewerDropping(viewer: ViewerId): void {
    if (!this.isHeldBy(viewer)) return;
    this.watchers.delete(viewer);
    this.lapsesAtMs = this.deps.clock.now() + GRACE_MS;
  }

  /** In a try, a player's seat has the id of whichever hero they have taken. */
  seatRenumbered(from: number, to: number): void {
    const { state } = this;
    if (state.owner?.seat === from) state.owner = { ...state.owner, seat: to };
    if (state.hostSeat === from) this.assign(to);
  }

  seatFreed(seat: Seat): void {
    const { state } = this;
    if (seat.id === state.owner?.seat) state.owner = { ...state.owner, seat: null };
    if (seat.id === state.hostSeat) this.assign(null);
  }

  /** The host has left, so there is no waiting for them. An owner with no seat or screen left has given the role up. */
  resign(): void {
    const { state } = this;
    if (state.standInTokenHash === null && state.hostSeat === null && !this.isWatching) {
      state.owner = null;
      this.deps.announcer.changed();
    }
    this.lapsesAtMs = this.deps.clock.now();
    this.passOnIfLapsed(this.lapsesAtMs);
  }

  /** The role goes to the longest-seated player who is here. */
  passOnIfLapsed(nowMs: number): void {
    if (nowMs < this.lapsesAtMs || this.isWatching || this.isPlaying) return;
    const heir = this.state.seats.find((seat) => this.deps.presence.viewerOf(seat) !== undefined);
    if (heir) this.passTo(heir, this.state.owner ? "stand-in" : "owner");
  }

  private get isPlaying(): boolean {
    const { seats, hostSeat } = this.state;
    return seats.some((seat) => seat.id === hostSeat && this.deps.presence.viewerOf(seat) !== undefined);
  }

  private ownerWatches(keyHash: string | null): void {
    const { state } = this;
    const { owner } = state;
    if (!owner || (owner.seat === null && owner.keyHash === null && keyHash !== null)) {
      state.owner = { seat: null, keyHash };
      this.deps.announcer.changed();
    }
    if (state.standInTokenHash === null) return;
    state.standInTokenHash = null;
    this.watchers.clear();
    this.assign(owner?.seat ?? null);
  }

  /** The heir gets a new token, which replaces the previous owner's or stand-in's. */
  private passTo(heir: Seat, claim: HostClaim): void {
    const { announcer, presence, outlet } = this.deps;
    const { token, hash } = newToken();
    this.state[claim === "owner" ? "hostTokenHash" : "standInTokenHash"] = hash;
    this.giveToSeat(heir, claim);
    // An unused seat is freed within seconds of a drop, which is too soon for a host's.
    presence.markUsed(heir);
    announcer.holdUntilStored(() => {
      const viewer = presence.viewerOf(heir);
      if (viewer && heir.id === this.state.hostSeat) outlet.tell(viewer, { type: "host", hostToken: token });
    });
  }

  private assign(seatId: number | null): void {
    this.state.hostSeat = seatId;
    this.deps.announcer.changed();
  }
}
