import type { ErrorMessage } from "../../../shared/protocol/messages.ts";
import type { ViewerId } from "../ports.ts";
import type { Parts } from "../services.ts";
import { playersOf, type Seat } from "../state.ts";

const COVER_AFTER_MS = 10_000;
/** A join that was dropped at once must not hold a seat for a whole match. */
const UNUSED_SEAT_WAIT_MS = 5000;
/** How long an absent player's seat is kept outside a match. During one, it is kept until the match ends. */
const SEAT_WAIT_MS = 120_000;

/** The viewer's socket is gone. A player's seat waits, and the hero stops. */
export function drop({ presence, host, queue, announcer, clock }: Parts, viewer: ViewerId): void {
  if (!presence.has(viewer)) return;
  const seat = presence.seatOf(viewer);
  host.viewerDropping(viewer);
  presence.remove(viewer, clock.now());
  announcer.audienceChanged();
  if (!seat) return;
  queue.replace({ type: "halt", unit: seat.id });
  announcer.changed();
}

export function sendAway(parts: Parts, viewer: ViewerId, error: ErrorMessage | null): void {
  drop(parts, viewer);
  parts.outlet.dismiss(viewer, error);
}

export function leave(parts: Parts, viewer: ViewerId): void {
  const { presence, host, waiting } = parts;
  const seat = presence.seatOf(viewer);
  const spectator = presence.spectators.get(viewer);
  if (spectator) waiting.remove(spectator.person);
  const wasHost = host.isHeldBy(viewer);
  sendAway(parts, viewer, null);
  if (seat) freeSeat(parts, seat);
  if (wasHost) host.resign();
}

export function freeSeat({ seating, people, host, log }: Parts, seat: Seat): void {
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
export function checkAbsences(parts: Parts, nowMs: number): void {
  const { state, presence, host } = parts;
  if (presence.playerCount < state.seats.length) checkSeats(parts, nowMs);
  if (!presence.isExcused(nowMs)) host.passOnIfLapsed(nowMs);
}

function checkSeats(parts: Parts, nowMs: number): void {
  const { state, presence, seating } = parts;
  // With nobody here there is no reason to take a seat away, and the whole session expires soon enough.
  const mayFree = state.phase !== "playing" && presence.size > 0 && !presence.isExcused(nowMs);
  for (const seat of playersOf(state)) {
    const awayMs = presence.awayMs(seat, nowMs);
    const hasLapsed = presence.isUnused(seat) ? awayMs >= UNUSED_SEAT_WAIT_MS : awayMs >= SEAT_WAIT_MS && mayFree;
    if (hasLapsed) freeSeat(parts, seat);
    else if (awayMs >= COVER_AFTER_MS && !seat.covered) seating.setCovered(seat, true);
  }
}
