import type { ViewerId } from "../ports.ts";
import { Refusal } from "../refusal.ts";
import type { Seat } from "../state.ts";

/** A player who stays this long has had their welcome, even if they send nothing. */
const SETTLE_MS = 2000;
/** After an outage, a client may have to try several nodes before it finds one that can reach the session. */
const EXCUSED_MS = 60_000;

export interface Spectator {
  person: string;
  keyHash: string | null;
  browser: string | null;
  name: string | null;
}

/** Who is connected to a session now. None of it is stored: after a recovery everybody is away. */
export class Presence {
  private readonly seats = new Map<ViewerId, Seat>();
  private readonly viewers = new Map<Seat, ViewerId>();
  private readonly watching = new Map<ViewerId, Spectator>();
  /** Seats whose players have sent nothing yet, and so may never have got their welcome. With when each was taken. */
  private readonly unused = new WeakMap<Seat, number>();
  private readonly leftAtMs = new WeakMap<Seat, number>();
  private readonly openedAtMs: number;
  private lastLeftAtMs: number;
  private excusedUntilMs = Number.NEGATIVE_INFINITY;

  constructor(nowMs: number) {
    this.openedAtMs = nowMs;
    this.lastLeftAtMs = nowMs;
  }

  get size(): number {
    return this.seats.size + this.watching.size;
  }

  get playerCount(): number {
    return this.seats.size;
  }

  get spectators(): ReadonlyMap<ViewerId, Spectator> {
    return this.watching;
  }

  requireSpectator(viewer: ViewerId): Spectator {
    const spectator = this.watching.get(viewer);
    if (spectator) return spectator;
    throw new Refusal("already-joined", "You already have a seat.");
  }

  all(): ViewerId[] {
    return [...this.seats.keys(), ...this.watching.keys()];
  }

  has(viewer: ViewerId): boolean {
    return this.seats.has(viewer) || this.watching.has(viewer);
  }

  seatOf(viewer: ViewerId): Seat | undefined {
    return this.seats.get(viewer);
  }

  viewerOf(seat: Seat): ViewerId | undefined {
    return this.viewers.get(seat);
  }

  /** Of those who are here. */
  viewersOf(seats: readonly Seat[]): ViewerId[] {
    return seats.flatMap((seat) => this.viewers.get(seat) ?? []);
  }

  sit(viewer: ViewerId, seat: Seat): void {
    this.watching.delete(viewer);
    this.seats.set(viewer, seat);
    this.viewers.set(seat, viewer);
  }

  watch(viewer: ViewerId, spectator: Spectator): void {
    this.watching.set(viewer, spectator);
  }

  remove(viewer: ViewerId, nowMs: number): void {
    const seat = this.seats.get(viewer);
    if (seat) {
      this.viewers.delete(seat);
      this.leftAtMs.set(seat, nowMs);
      if (nowMs - (this.unused.get(seat) ?? nowMs) >= SETTLE_MS) this.markUsed(seat);
    }
    this.seats.delete(viewer);
    this.watching.delete(viewer);
    this.lastLeftAtMs = nowMs;
  }

  markUnused(seat: Seat, nowMs: number): void {
    this.unused.set(seat, nowMs);
  }

  markUsed(seat: Seat): void {
    this.unused.delete(seat);
  }

  isUnused(seat: Seat): boolean {
    return this.unused.has(seat);
  }

  noteOutage(nowMs: number): void {
    this.excusedUntilMs = nowMs + EXCUSED_MS;
  }

  /** Whether those who are away may be trying to come back. They then lose no role, seat or place in the queue. */
  isExcused(nowMs: number): boolean {
    return nowMs < this.excusedUntilMs;
  }

  /** For how long a seat's player has been away; 0 while they are here. */
  awayMs(seat: Seat, nowMs: number): number {
    return this.viewers.has(seat) ? 0 : nowMs - (this.leftAtMs.get(seat) ?? this.openedAtMs);
  }

  /** For how long nobody at all has been here. */
  emptyMs(nowMs: number): number {
    return this.size > 0 ? 0 : nowMs - this.lastLeftAtMs;
  }
}
