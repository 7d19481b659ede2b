import type { Announcer } from "../announcer.ts";
import type { NameFilter } from "../name-filter.ts";
import type { Outlet, ViewerId } from "../ports.ts";
import { errorMessage, Refusal } from "../refusal.ts";
import { capacityOf, namedSeats, type Owning, type Waiter, type WaitingState } from "../state.ts";
import { isNameTaken, requireFreeName } from "./names.ts";
import type { Presence } from "./presence.ts";
import type { Seating } from "./seating.ts";

const MAX_WAITERS = 100;
/** Long enough for a reload, or for everybody to find a restarted server. */
const KEEP_PLACE_MS = 10_000;

interface Deps {
  outlet: Outlet;
  presence: Presence;
  seating: Seating;
  announcer: Announcer;
  names: NameFilter;
}

/** The spectators who have queued for a seat. */
export class WaitingList {
  private readonly state: Owning<WaitingState>;
  private readonly deps: Deps;
  private readonly missedAtMs = new WeakMap<Waiter, number>();

  constructor(state: Owning<WaitingState>, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  /** A spectator has asked for the next free seat. */
  enqueue(viewer: ViewerId, wish: Omit<Waiter, "person">): void {
    const { presence, seating } = this.deps;
    const { person, keyHash } = presence.requireSpectator(viewer);
    if (seating.withKey(keyHash)) throw new Refusal("already-joined", "You already have a seat. Join to take it back.");
    if (this.state.locked) throw new Refusal("locked", "The host has locked this session.");
    this.add({ person, name: wish.name, class: wish.class });
  }

  /** One who is in the queue already keeps their place. */
  add(waiter: Waiter): void {
    const { state } = this;
    const place = this.placeOf(waiter.person);
    if (capacityOf(state) === 0) throw new Refusal("not-allowed", "A scenario has no seats.");
    if (place >= MAX_WAITERS) throw new Refusal("not-allowed", "The queue is full.");
    this.deps.seating.requireClass(waiter.class);
    this.deps.names.requireAllowed(waiter.name);
    requireFreeName([...namedSeats(state), ...state.waiting.toSpliced(place, 1)], waiter.name);
    this.set(state.waiting.toSpliced(place, 1, waiter));
  }

  remove(person: string): void {
    const { waiting } = this.state;
    const place = this.placeOf(person);
    if (place < waiting.length) this.set(waiting.toSpliced(place, 1));
  }

  /** Free seats go to the queue first, so a newcomer cannot jump it. */
  hasSeatFor(person: string): boolean {
    return this.placeOf(person) < this.deps.seating.freeSeats;
  }

  /** What a person queued as, if a seat is theirs now. */
  turnOf(person: string): Waiter | undefined {
    return !this.state.locked && this.hasSeatFor(person) ? this.state.waiting[this.placeOf(person)] : undefined;
  }

  /** Drops those who have gone. Those whose turn has come are asked to greet again, which seats them. */
  advance(nowMs: number): void {
    const { state } = this;
    const { presence, outlet } = this.deps;
    if (state.waiting.length === 0) return;
    const viewers = new Map([...presence.spectators].map(([viewer, { person }]) => [person, viewer]));
    for (const waiter of state.waiting) {
      const viewer = viewers.get(waiter.person);
      if (viewer === undefined) {
        this.dropIfGoneTooLong(waiter, nowMs);
        continue;
      }
      this.missedAtMs.delete(waiter);
      if (!this.turnOf(waiter.person)) continue;
      if (isNameTaken(namedSeats(state), waiter.name)) {
        this.remove(waiter.person);
        outlet.tell(viewer, errorMessage("name-taken", "A player has taken your name. Queue under another."));
      } else {
        outlet.recall(viewer);
      }
    }
  }

  private dropIfGoneTooLong(waiter: Waiter, nowMs: number): void {
    const sinceMs = this.missedAtMs.get(waiter) ?? nowMs;
    this.missedAtMs.set(waiter, sinceMs);
    if (nowMs - sinceMs >= KEEP_PLACE_MS && !this.deps.presence.isExcused(nowMs)) this.remove(waiter.person);
  }

  /** How many are ahead of a person. For one who has not queued, that is all of them. */
  private placeOf(person: string): number {
    const { waiting } = this.state;
    const index = waiting.findIndex((waiter) => waiter.person === person);
    return index >= 0 ? index : waiting.length;
  }

  private set(waiting: readonly Waiter[]): void {
    this.state.waiting = waiting;
    this.deps.announcer.changed();
  }
}
