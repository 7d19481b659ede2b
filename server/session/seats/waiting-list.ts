import type { Announcer } from "../announcer.ts";
import type { Outlet } from "../ports.ts";
import { errorMessage, Refusal } from "../refusal.ts";
import { capacityOf, type Owning, type Waiter, type WaitingState } from "../state.ts";
import { isNameTaken, requireFreeName } from "./names.ts";
import type { Presence } from "./presence.ts";
import type { Seating } from "./seating.ts";

const MAX_WAITERS = 100;
/** Long enough for a reload, or for everybody to find a restarted server. */
const KEEP_PLACE_MS = 10_000;

interface Needs {
  outlet: Outlet;
  presence: Presence;
  seating: Seating;
  announcer: Announcer;
}

/** The spectators who have queued for a seat. */
export class WaitingList {
  private readonly state: Owning<WaitingState>;
  private readonly needs: Needs;
  private readonly missedAtMs = new WeakMap<Waiter, number>();

  constructor(state: Owning<WaitingState>, needs: Needs) {
    this.state = state;
    this.needs = needs;
  }

  /** One who is in the queue already keeps their place. */
  add(waiter: Waiter): void {
    const { state } = this;
    const place = this.placeOf(waiter.person);
    if (capacityOf(state) === 0) throw new Refusal("not-allowed", "A scenario has no seats.");
    if (place >= MAX_WAITERS) throw new Refusal("not-allowed", "The queue is full.");
    this.needs.seating.requireClass(waiter.class);
    requireFreeName([...state.seats, ...state.waiting.toSpliced(place, 1)], waiter.name);
    this.set(state.waiting.toSpliced(place, 1, waiter));
  }

  remove(person: string): void {
    const { waiting } = this.state;
    const place = this.placeOf(person);
    if (place < waiting.length) this.set(waiting.toSpliced(place, 1));
  }

  /** Free seats go to the queue first, so a newcomer cannot jump it. */
  hasSeatFor(person: string): boolean {
    return this.placeOf(person) < this.needs.seating.freeSeats;
  }

  /** What a person queued as, if a seat is theirs now. */
  turnOf(person: string): Waiter | undefined {
    return !this.state.locked && this.hasSeatFor(person) ? this.state.waiting[this.placeOf(person)] : undefined;
  }

  /** Drops those who have gone. Those whose turn has come are asked to greet again, which seats them. */
  advance(nowMs: number): void {
    const { state } = this;
    const { presence, outlet } = this.needs;
    if (state.waiting.length === 0) return;
    const viewers = new Map([...presence.spectators].map(([viewer, { person }]) => [person, viewer]));
    for (const waiter of state.waiting) {
      const viewer = viewers.get(waiter.person);
      if (viewer === undefined) {
        this.miss(waiter, nowMs);
        continue;
      }
      this.missedAtMs.delete(waiter);
      if (!this.turnOf(waiter.person)) continue;
      if (isNameTaken(state.seats, waiter.name)) {
        this.remove(waiter.person);
        outlet.tell(viewer, errorMessage("name-taken", "A player has taken your name. Queue under another."));
      } else {
        outlet.recall(viewer);
      }
    }
  }

  private miss(waiter: Waiter, nowMs: number): void {
    const sinceMs = this.missedAtMs.get(waiter) ?? nowMs;
    this.missedAtMs.set(waiter, sinceMs);
    if (nowMs - sinceMs >= KEEP_PLACE_MS && !this.needs.presence.isExcused(nowMs)) this.remove(waiter.person);
  }

  /** How many are ahead of a person. For one who has not queued, that is all of them. */
  private placeOf(person: string): number {
    const { waiting } = this.state;
    const index = waiting.findIndex((waiter) => waiter.person === person);
    return index >= 0 ? index : waiting.length;
  }

  private set(waiting: readonly Waiter[]): void {
    this.state.waiting = waiting;
    this.needs.announcer.changed();
  }
}
