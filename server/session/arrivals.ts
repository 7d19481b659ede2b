import type { HeroClass } from "../../shared/content/heroes.ts";
import { MODES } from "../../shared/modes/index.ts";
import type { ErrorMessage, Welcome } from "../../shared/protocol/messages.ts";
import type { ViewerId } from "./ports.ts";
import { errorMessage, Refusal } from "./refusal.ts";
import { addMissingBots, addSeat, isNameTaken, queueOnce, removeSeat, removeSpareBots } from "./seats.ts";
import type { Session } from "./session.ts";
import { capacityOf, playersOf, type Seat } from "./state.ts";
import { hashToken, newToken } from "./tokens.ts";

/** A dropped host keeps the role for long enough to reload the page. */
const HOST_GRACE_MS = 10_000;

const REPLACED = errorMessage("replaced", "This hero is now being played somewhere else.");

export function isHost({ state, presence }: Session, viewer: ViewerId): boolean {
  return presence.watchingHost === viewer || presence.seatOf(viewer)?.id === state.hostSeat;
}

function holdsHostToken(session: Session, hostToken: string | undefined): boolean {
  return hostToken !== undefined && hashToken(hostToken) === session.state.hostTokenHash;
}

export function join(session: Session, viewer: ViewerId, name: string, heroClass: HeroClass, hostToken?: string): void {
  const { state, presence } = session;
  const { token, hash } = newToken();
  const asHost = isHost(session, viewer) || holdsHostToken(session, hostToken);
  // A join is repeated when its welcome was lost between nodes. The token went with it, so the seat gets a new one.
  let seat = presence.seatOf(viewer);
  if (!seat) {
    if (state.locked && !asHost) throw new Refusal("locked", "The host has locked this session. You can still watch.");
    if (playersOf(state).length >= capacityOf(state)) {
      watch(session, viewer, hostToken, state.options.setup.scenario ? "scenario" : "full");
      return;
    }
    if (isNameTaken(state, name)) throw new Refusal("name-taken", "Somebody here already has that name.");
    seat = addSeat(state, name, heroClass, hash);
    removeSpareBots(state);
    session.log.info({ seat: seat.id, player: { name } }, "player joined");
  }
  seat.tokenHash = hash;
  if (asHost) {
    state.hostSeat = seat.id;
    presence.watchingHost = null;
  }
  presence.sit(viewer, seat);
  session.changed();
  admit(session, viewer, { you: seat.id, token });
}

export function watch(session: Session, viewer: ViewerId, hostToken?: string, reason?: Welcome["reason"]): void {
  const { state, presence } = session;
  if (presence.seatOf(viewer)) throw new Refusal("already-joined", "You already have a seat.");
  presence.watch(viewer);
  // A host who plays keeps the role when they also put the match on a second screen.
  const hostPlays = state.seats.some((seat) => seat.id === state.hostSeat && presence.viewerOf(seat));
  if (!hostPlays && holdsHostToken(session, hostToken)) {
    presence.watchingHost = viewer;
    state.hostSeat = null;
    session.changed();
  }
  session.audienceChanged();
  admit(session, viewer, { you: null, reason });
}

/** The newest socket has the seat. With `displaces` false, this one is known not to be the newest. */
export function resume(session: Session, viewer: ViewerId, token: string, displaces: boolean): void {
  const { state, presence, outlet } = session;
  const hash = hashToken(token);
  const seat = state.seats.find((other) => other.tokenHash === hash);
  if (!seat) {
    sendAway(session, viewer, errorMessage("unknown-token", "That seat is no longer there. Join again."));
    return;
  }
  if ((presence.seatOf(viewer) ?? seat) !== seat) throw new Refusal("already-joined", "You already have a seat.");
  const holder = presence.viewerOf(seat) ?? viewer;
  if (holder !== viewer && !displaces) {
    outlet.dismiss(viewer, REPLACED);
    return;
  }
  if (holder !== viewer) sendAway(session, holder, REPLACED);
  presence.sit(viewer, seat);
  seat.covered = false;
  queueOnce(state, { type: "setBot", unit: seat.id, bot: false });
  session.changed();
  admit(session, viewer, { you: seat.id, token });
}

function admit(session: Session, viewer: ViewerId, welcome: Omit<Welcome, "type" | "host">): void {
  session.awaitsFirstViewer = false;
  session.announceIfDue(session.clock.now());
  const host = isHost(session, viewer);
  session.outlet.admit(viewer, { type: "welcome", ...welcome, host }, session.info, session.match.snapshot());
}

/** The viewer's socket is gone. A player's seat waits, and the hero stops. */
export function drop(session: Session, viewer: ViewerId): void {
  const { presence, state, clock } = session;
  if (!presence.has(viewer)) return;
  const seat = presence.seatOf(viewer);
  if (isHost(session, viewer)) session.hostLapsesAtMs = clock.now() + HOST_GRACE_MS;
  presence.remove(viewer, clock.now());
  session.audienceChanged();
  if (!seat) return;
  queueOnce(state, { type: "halt", unit: seat.id });
  session.changed();
}

export function sendAway(session: Session, viewer: ViewerId, error: ErrorMessage | null): void {
  drop(session, viewer);
  session.outlet.dismiss(viewer, error);
}

export function leave(session: Session, viewer: ViewerId): void {
  const seat = session.presence.seatOf(viewer);
  const wasHost = isHost(session, viewer);
  sendAway(session, viewer, null);
  if (seat) freeSeat(session, seat);
  if (!wasHost) return;
  session.hostLapsesAtMs = session.clock.now();
  passHostOn(session);
}

export function freeSeat(session: Session, seat: Seat): void {
  const { state } = session;
  removeSeat(state, seat);
  // Where the fallen stay fallen, a fresh bot in mid-match would undo the fighting so far.
  if (state.phase !== "playing" || MODES[state.options.setup.mode].settings.respawn) addMissingBots(state);
  session.changed();
  session.log.info({ seat: seat.id }, "player left");
}

/** The longest-seated player who is here becomes the host, with a new token. The old token is then worth nothing. */
export function passHostOn(session: Session): void {
  const { state, presence } = session;
  for (const seat of state.seats) {
    const heir = presence.viewerOf(seat);
    if (heir === undefined) continue;
    const { token, hash } = newToken();
    state.hostSeat = seat.id;
    state.hostTokenHash = hash;
    session.outlet.tell(heir, { type: "host", hostToken: token });
    session.changed();
    return;
  }
}
