import type { Welcome } from "../../shared/protocol/messages.ts";
import { sendAway } from "./departures.ts";
import type { Parts } from "./parts.ts";
import type { Admission, ViewerGreeting, ViewerId } from "./ports.ts";
import { errorMessage, Refusal } from "./refusal.ts";
import type { Seat } from "./state.ts";
import { hashKey, hashToken, newToken } from "./tokens.ts";

type Join = Extract<ViewerGreeting, { type: "join" }>;
type Resume = Extract<ViewerGreeting, { type: "resume" | "rejoin" }>;
/** Where a viewer has been put: in a seat, or among the spectators. */
type Place = Pick<Welcome, "you" | "token" | "reason">;

const REPLACED = "This hero is now being played somewhere else.";
const IN_USE = "You are already playing this match somewhere else.";

/** Lets a viewer in, or throws a `Refusal`. The same greeting may come twice, when its answer was lost between nodes. */
export function admit(parts: Parts, viewer: ViewerId, greeting: ViewerGreeting): Admission {
  const { series, announcer, host, clock } = parts;
  const place = placeFor(parts, viewer, greeting);
  series.viewerArrived();
  announcer.announceIfDue(clock.now());
  const welcome: Welcome = { type: "welcome", ...place, host: host.isHeldBy(viewer) };
  return { type: "admission", welcome, info: announcer.info, snapshot: series.match.snapshot() };
}

function placeFor(parts: Parts, viewer: ViewerId, greeting: ViewerGreeting): Place {
  if (greeting.type === "join") return join(parts, viewer, greeting);
  if (greeting.type === "watch") return watch(parts, viewer, greeting.hostToken);
  return resume(parts, viewer, greeting);
}

function join(parts: Parts, viewer: ViewerId, greeting: Join): Place {
  const { state, presence, seating, host, log } = parts;
  const { name, hostToken } = greeting;
  const keyHash = greeting.key === undefined ? null : hashKey(greeting.key);
  const { token, hash } = newToken();
  const asHost = host.isHeldBy(viewer) || host.isToken(hostToken);
  let seat = presence.seatOf(viewer) ?? seating.withKey(keyHash);
  if (seat) {
    if (greeting.ask && (presence.viewerOf(seat) ?? viewer) !== viewer) throw new Refusal("seat-in-use", IN_USE);
    // Only the hash of the seat's token was kept, so it gets a new one.
    seating.setToken(seat, hash);
    takeBack(parts, viewer, seat);
  } else {
    seating.requireClass(greeting.class);
    if (state.locked && !asHost) throw new Refusal("locked", "The host has locked this session. You can still watch.");
    if (seating.isFull) {
      return { ...watch(parts, viewer, hostToken), reason: state.options.setup.scenario ? "scenario" : "full" };
    }
    seat = seating.addPlayer({ name, class: greeting.class, tokenHash: hash, keyHash });
    presence.sit(viewer, seat);
    log.info({ seat: seat.id, player: { name } }, "player joined");
  }
  if (asHost) host.giveToSeat(seat);
  return { you: seat.id, token };
}

function watch({ presence, host, announcer }: Parts, viewer: ViewerId, hostToken: string | undefined): Place {
  if (presence.seatOf(viewer)) throw new Refusal("already-joined", "You already have a seat.");
  presence.watch(viewer);
  if (host.isToken(hostToken)) host.offerToWatcher(viewer);
  announcer.audienceChanged();
  return { you: null };
}

/** A `resume` takes the seat from any older socket. A `rejoin` is an old socket catching up, so it must not. */
function resume(parts: Parts, viewer: ViewerId, { type, token }: Resume): Place {
  const { state, presence } = parts;
  const hash = hashToken(token);
  const seat = state.seats.find((other) => other.tokenHash === hash);
  if (!seat) throw new Refusal("unknown-token", "That seat is no longer there. Join again.");
  if ((presence.seatOf(viewer) ?? seat) !== seat) throw new Refusal("already-joined", "You already have a seat.");
  if (type === "rejoin" && (presence.viewerOf(seat) ?? viewer) !== viewer) throw new Refusal("replaced", REPLACED);
  takeBack(parts, viewer, seat);
  return { you: seat.id, token };
}

function takeBack(parts: Parts, viewer: ViewerId, seat: Seat): void {
  const { presence, seating } = parts;
  const holder = presence.viewerOf(seat) ?? viewer;
  if (holder !== viewer) sendAway(parts, holder, errorMessage("replaced", REPLACED));
  presence.sit(viewer, seat);
  seating.setCovered(seat, false);
}
