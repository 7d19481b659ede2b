import type { Logger } from "pino";
import type { ErrorMessage } from "../../../shared/protocol/messages.ts";
import type { Clock } from "../../clock.ts";
import type { Announcer } from "../announcer.ts";
import type { HostRole } from "../host/role.ts";
import type { Outlet, ViewerId } from "../ports.ts";
import { playersOf, type Seat, type SessionState } from "../state.ts";
import type { People } from "./people.ts";
import type { Presence } from "./presence.ts";
import type { Seating } from "./seating.ts";
import type { Visitors } from "./visitors.ts";
import type { WaitingList } from "./waiting-list.ts";

const COVER_AFTER_MS = 10_000;
/** A join that was dropped at once must not hold a seat for a whole match. */
const UNUSED_SEAT_WAIT_MS = 5000;
/** How long an absent player's seat is kept outside a match. During one, it is kept until the match ends. */
const SEAT_WAIT_MS = 120_000;

interface Deps {
  clock: Clock;
  log: Logger;
  outlet: Outlet;
  announcer: Announcer;
  presence: Presence;
  people: People;
  seating: Seating;
  waiting: WaitingList;
  host: HostRole;
  visitors: Visitors;
}

/** The ways out of a session: a lost socket, a `leave`, being sent away, and staying away for too long. */
export class Departures {
  private readonly state: SessionState;
  private readonly deps: Deps;

  constructor(state: SessionState, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  /** The viewer's socket is gone. A player's seat waits, and the hero stops. */
  drop(viewer: ViewerId): void {
    const { presence, seating, host, visitors, announcer, clock } = this.deps;
    if (!presence.has(viewer)) return;
    const seat = presence.seatOf(viewer);
    host.viewerDropping(viewer);
    visitors.leaving(viewer);
    presence.remove(viewer, clock.now());
    announcer.audienceChanged();
    if (seat) seating.playerDropped(seat);
  }

  sendAway(viewer: ViewerId, error: ErrorMessage | null): void {
    this.drop(viewer);
    this.deps.outlet.dismiss(viewer, error);
  }

  /** With an error, it is not by their own wish. */
  leave(viewer: ViewerId, error: ErrorMessage | null = null): void {
    const { presence, host, waiting } = this.deps;
    const seat = presence.seatOf(viewer);
    const spectator = presence.spectators.get(viewer);
    if (spectator) waiting.remove(spectator.person);
    const wasHost = host.isHeldBy(viewer);
    this.sendAway(viewer, error);
    if (seat) this.freeSeat(seat);
    if (wasHost) host.resign();
  }

  freeSeat(seat: Seat): void {
    const { seating, people, host, log } = this.deps;
    const { name, wins, points, muted } = seat;
    const person = people.idOfSeat(seat);
    if (person) people.note(person, { name, wins, points, muted });
    seating.closeMatchIfHurt(seat);
    seating.remove(seat);
    host.seatFreed(seat);
    seating.settleBots();
    log.info({ seat: seat.id }, "player left");
  }

  /** A bot takes over from a player who stays away, and later the seat is freed. An absent host lends the role. */
  checkAbsences(nowMs: number): void {
    const { presence, host } = this.deps;
    if (presence.playerCount < this.state.seats.length) this.checkSeats(nowMs);
    if (!presence.isExcused(nowMs)) host.passOnIfLapsed(nowMs);
  }

  private checkSeats(nowMs: number): void {
    const { presence, seating } = this.deps;
    // With nobody here there is no reason to take a seat away, and the whole session expires soon enough.
    const mayFree = this.state.phase !== "playing" && presence.size > 0 && !presence.isExcused(nowMs);
    for (const seat of playersOf(this.state)) {
      const awayMs = presence.awayMs(seat, nowMs);
      const hasLapsed = presence.isUnused(seat) ? awayMs >= UNUSED_SEAT_WAIT_MS : awayMs >= SEAT_WAIT_MS && mayFree;
      if (hasLapsed) this.freeSeat(seat);
      else if (awayMs >= COVER_AFTER_MS && !seat.covered) seating.setCovered(seat, true);
    }
  }
}
