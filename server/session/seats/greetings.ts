// In a cluster a greeting can be lost, repeated, or overtaken by a later one. So the gateway stamps each greeting, and
// this file alone reads the stamps. What it hands on is a plain `Arrival`, as if there were one node and one greeting.

import type { Clock } from "../../clock.ts";
import type { FirstGreeting, ViewerGreeting, ViewerId } from "../ports.ts";
import { REPLACED, Refusal, SEAT_GONE } from "../refusal.ts";
import type { Seat } from "../state.ts";
import { hashKey } from "../tokens.ts";
import type { Presence } from "./presence.ts";
import type { Seating } from "./seating.ts";

/** How far a node's date may be ahead of this one's, and how long a new greeting may have been on its way. */
const DATES_MS = { ahead: 1000, behind: 60_000 };

type Join = Extract<FirstGreeting, { type: "join" }>;
type Watch = Extract<FirstGreeting, { type: "watch" }>;

/** Somebody who says who they are, with a name, a key or a password. */
export interface Visit {
  credentials: Join | Watch;
  keyHash: string | null;
  /** Whether they have been let in before, and so need no password. */
  isKnown: boolean;
  /** The token of any seat that they get. */
  token: string;
}

/** What a viewer wants. */
export type Arrival =
  | (Visit & { wants: "new-seat"; credentials: Join })
  /** Their key has a seat already. */
  | (Visit & { wants: "own-seat"; seat: Seat })
  | (Visit & { wants: "watch" })
  /** They are watching, and need a fresh welcome: they have missed frames, or their turn in the queue has come. */
  | (Visit & { wants: "refresh" })
  /** They hold a seat's token. */
  | { wants: "resume"; seat: Seat; token: string };

interface Deps {
  clock: Clock;
  presence: Presence;
  seating: Seating;
}

/** Settles which socket has a right to which seat. Of two that want one seat, the one that asked later has it. */
export class Greetings {
  private readonly deps: Deps;
  /** When each seat's latest viewer asked for it. Only a cluster's greetings say. */
  private readonly askedAt = new WeakMap<Seat, number | undefined>();

  constructor(deps: Deps) {
    this.deps = deps;
  }

  /** Throws a `Refusal` if the seat is another socket's. It changes nothing. */
  settle(viewer: ViewerId, greeting: ViewerGreeting): Arrival {
    const { presence, seating } = this.deps;
    if (greeting.type === "resume" || greeting.type === "rejoin") return this.settleResume(viewer, greeting);
    const { key, seatToken: token } = greeting;
    const keyHash = key === undefined ? (presence.spectators.get(viewer)?.keyHash ?? null) : hashKey(key);
    // An earlier copy of this greeting may have been given a seat, even by the session's previous owner.
    const given = presence.seatOf(viewer) ?? seating.withToken(token);
    const own = given ?? seating.withKey(keyHash);
    const visit = { credentials: greeting, keyHash, token, isKnown: own !== undefined || presence.has(viewer) };
    if (greeting.type === "watch") {
      if (!greeting.again) return { ...visit, wants: "watch" };
      // With a seat, the queue has seated this spectator, and the welcome was lost between nodes.
      return given ? this.reclaim(visit, given, greeting) : { ...visit, wants: "refresh" };
    }
    if (!own) return { ...visit, wants: "new-seat", credentials: greeting };
    if (greeting.ask && this.isHeldByAnother(own, viewer)) {
      throw new Refusal("seat-in-use", "You are already playing this match somewhere else.");
    }
    return this.reclaim(visit, own, greeting);
  }

  /** Call this once the viewer has been let in. */
  accepted(viewer: ViewerId, { askedAt }: ViewerGreeting): void {
    const seat = this.deps.presence.seatOf(viewer);
    if (seat) this.askedAt.set(seat, askedAt);
  }

  private settleResume(viewer: ViewerId, greeting: Extract<ViewerGreeting, { token: string }>): Arrival {
    const { presence, seating } = this.deps;
    const seat = seating.withToken(greeting.token);
    if (!seat) throw new Refusal(SEAT_GONE.code, SEAT_GONE.message);
    if ((presence.seatOf(viewer) ?? seat) !== seat) throw new Refusal("already-joined", "You already have a seat.");
    if (this.isHeldByAnother(seat, viewer)) this.requireLatest(seat, greeting);
    return { wants: "resume", seat, token: greeting.token };
  }

  /** It renews the seat's token. So even with nobody in the seat, a join that comes late must not undo a later one. */
  private reclaim(visit: Visit, seat: Seat, greeting: ViewerGreeting): Arrival {
    this.requireLatest(seat, greeting);
    return { ...visit, wants: "own-seat", seat };
  }

  private isHeldByAnother(seat: Seat, viewer: ViewerId): boolean {
    return (this.deps.presence.viewerOf(seat) ?? viewer) !== viewer;
  }

  private requireLatest(seat: Seat, greeting: ViewerGreeting): void {
    if (!isOvertaken(greeting, this.askedAt.get(seat), this.deps.clock.date())) return;
    throw new Refusal(REPLACED.code, REPLACED.message);
  }
}

/**
 * Whether the seat was last asked for after this greeting was sent. Dates decide that, unless one is missing or cannot
 * be right because some machine's clock has been set. Then a client's greeting counts as new, and a `rejoin`, which is
 * an old socket catching up, as old.
 */
function isOvertaken({ type, askedAt }: ViewerGreeting, heldFrom: number | undefined, date: number): boolean {
  const isRejoin = type === "rejoin";
  if (!askedAt || !heldFrom || askedAt === heldFrom) return isRejoin;
  const isDateWrong =
    Math.max(askedAt, heldFrom) > date + DATES_MS.ahead || (!isRejoin && askedAt < date - DATES_MS.behind);
  return isDateWrong ? isRejoin : askedAt < heldFrom;
}
