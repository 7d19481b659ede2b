import type { ViewerId } from "./ports.ts";
import type { Seat } from "./state.ts";

/** Who is connected to a session now. None of it is stored: after a recovery everybody is away. */
export class Presence {
  private readonly seats = new Map<ViewerId, Seat>();
  private readonly viewers = new Map<Seat, ViewerId>();
  private readonly spectators = new Set<ViewerId>();
  private readonly leftAtMs = new WeakMap<Seat, number>();
  private readonly openedAtMs: number;
  private lastLeftAtMs: number;

  constructor(nowMs: number) {
    this.openedAtMs = nowMs;
    this.lastLeftAtMs = nowMs;
  }

  get size(): number {
    return this.seats.size + this.spectators.size;
  }

  get spectatorCount(): number {
    return this.spectators.size;
  }

  all(): ViewerId[] {
    return [...this.seats.keys(), ...this.spectators];
  }

  has(viewer: ViewerId): boolean {
    return this.seats.has(viewer) || this.spectators.has(viewer);
  }

  seatOf(viewer: ViewerId): Seat | undefined {
    return this.seats.get(viewer);
  }

  viewerOf(seat: Seat): ViewerId | undefined {
    return this.viewers.get(seat);
  }

  sit(viewer: ViewerId, seat: Seat): void {
    this.spectators.delete(viewer);
    this.seats.set(viewer, seat);
    this.viewers.set(seat, viewer);
  }

  watch(viewer: ViewerId): void {
    this.spectators.add(viewer);
  }

  remove(viewer: ViewerId, nowMs: number): void {
    const seat = this.seats.get(viewer);
    if (seat) {
      this.viewers.delete(seat);
      this.leftAtMs.set(seat, nowMs);
    }
    this.seats.delete(viewer);
    this.spectators.delete(viewer);
    this.lastLeftAtMs = nowMs;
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
