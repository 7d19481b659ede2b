import type { AdminPerson } from "../../../shared/protocol/admin.ts";
import type { Clock } from "../../clock.ts";
import type { ViewerGreeting, ViewerId } from "../ports.ts";
import { playersOf, type Seat, type SessionState } from "../state.ts";
import { browserHashIn } from "../tokens.ts";
import type { People } from "./people.ts";
import type { Presence } from "./presence.ts";

/** Leaving at once must be no way to dodge a report or a ban. */
const REMEMBERED_MS = 5 * 60_000;
const MAX_REMEMBERED = 50;
const MAX_LISTED_SPECTATORS = 200;

/** Somebody in a session, with what a ban needs. It is for the operator alone. */
export interface Visitor extends Pick<AdminPerson, "person" | "name" | "seat" | "presence" | "address"> {
  keyHash: string | null;
  /** A TV sends no key, and each seat of a sofa has its own. By this a ban reaches them. */
  browserHash: string | null;
}

type Origin = Pick<Visitor, "address" | "browserHash">;

const UNKNOWN: Origin = { address: null, browserHash: null };

interface Deps {
  clock: Clock;
  presence: Presence;
  people: People;
}

/** Knows the address and the browser of everybody in a session. That stays in memory: no checkpoint or notice holds it. */
export class Visitors {
  private readonly state: SessionState;
  private readonly deps: Deps;
  private readonly origins = new Map<ViewerId, Origin>();
  private readonly seatOrigins = new WeakMap<Seat, Origin>();
  /** By person, the earliest first. */
  private readonly gone = new Map<string, { visitor: Visitor; atMs: number }>();

  constructor(state: SessionState, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  arrived(viewer: ViewerId, greeting: ViewerGreeting): void {
    const seat = this.deps.presence.seatOf(viewer);
    // Whoever comes back with a token does not name their browser again.
    const before = this.origins.get(viewer) ?? (seat && this.seatOrigins.get(seat)) ?? UNKNOWN;
    const origin = { address: greeting.address, browserHash: browserHashIn(greeting) ?? before.browserHash };
    this.origins.set(viewer, origin);
    if (seat) this.seatOrigins.set(seat, origin);
  }

  /** Call this before `Presence` forgets the viewer. */
  leaving(viewer: ViewerId): void {
    const visitor = this.of(viewer);
    this.origins.delete(viewer);
    if (!visitor?.name) return;
    this.gone.delete(visitor.person);
    this.gone.set(visitor.person, {
      visitor: { ...visitor, seat: null, presence: "left" },
      atMs: this.deps.clock.now(),
    });
  }

  forgetOld(nowMs: number): void {
    for (const [person, { atMs }] of this.gone) {
      if (nowMs - atMs < REMEMBERED_MS && this.gone.size <= MAX_REMEMBERED) return;
      this.gone.delete(person);
    }
  }

  /** A spectator who has given no name has an empty one. */
  of(viewer: ViewerId): Visitor | null {
    const { presence } = this.deps;
    const seat = presence.seatOf(viewer);
    if (seat) return this.inSeat(seat);
    const spectator = presence.spectators.get(viewer);
    if (!spectator) return null;
    const { person, name, keyHash } = spectator;
    const origin = this.origins.get(viewer) ?? UNKNOWN;
    return { person, name: name ?? "", seat: null, presence: "here", keyHash, ...origin };
  }

  inSeat(seat: Seat): Visitor {
    const { presence, people } = this.deps;
    return {
      person: people.personOf(seat),
      name: seat.name,
      seat: seat.id,
      presence: presence.viewerOf(seat) === undefined ? "away" : "here",
      keyHash: seat.keyHash,
      ...(this.seatOrigins.get(seat) ?? UNKNOWN),
    };
  }

  whoLeft(): Visitor[] {
    return [...this.gone.values()].map(({ visitor }) => visitor);
  }

  /** The players, the spectators who have a name, and those who have just left. Each comes once. */
  all(): Visitor[] {
    const named = [...this.deps.presence.spectators].filter(([, { name }]) => name !== null);
    const found = [
      ...playersOf(this.state).map((seat) => this.inSeat(seat)),
      ...named.slice(-MAX_LISTED_SPECTATORS).flatMap(([viewer]) => this.of(viewer) ?? []),
      ...this.whoLeft(),
    ];
    const byPerson = new Map<string, Visitor>();
    for (const visitor of found) if (!byPerson.has(visitor.person)) byPerson.set(visitor.person, visitor);
    return [...byPerson.values()];
  }
}
