import { freeSeat, passHostOn } from "./arrivals.ts";
import { queueOnce } from "./seats.ts";
import type { Session } from "./session.ts";
import { playersOf } from "./state.ts";

const COVER_AFTER_MS = 10_000;
/** During a match a seat waits to the end. Outside one, it waits this long. */
const SEAT_WAIT_MS = 120_000;

/** What time does to those who are away. */
export function doChores(session: Session, nowMs: number): void {
  const { state, presence } = session;
  let hostIsHere = presence.watchingHost !== null;
  for (const seat of playersOf(state)) {
    const awayMs = presence.awayMs(seat, nowMs);
    if (seat.id === state.hostSeat && presence.viewerOf(seat) !== undefined) hostIsHere = true;
    // With nobody waiting for a seat there is no reason to take it, and the whole session expires soon enough.
    if (awayMs >= SEAT_WAIT_MS && state.phase !== "playing" && presence.size > 0) {
      freeSeat(session, seat);
    } else if (awayMs >= COVER_AFTER_MS && !seat.covered) {
      seat.covered = true;
      queueOnce(state, { type: "setBot", unit: seat.id, bot: true });
      session.changed();
    }
  }
  if (!hostIsHere && nowMs >= session.hostLapsesAtMs) passHostOn(session);
}
