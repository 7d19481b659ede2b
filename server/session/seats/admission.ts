import type { Welcome } from "../../../shared/protocol/messages.ts";
import { NO_PASSWORD, opens, WRONG_PASSWORD } from "../guard.ts";
import { isKicked } from "../host/moderation.ts";
import type { HostClaim } from "../host/role.ts";
import type { Admission, ViewerGreeting, ViewerId } from "../ports.ts";
import { errorMessage, KICKED, Refusal } from "../refusal.ts";
import type { Parts } from "../services.ts";
import { type Seat, seatsBeside, type Waiter } from "../state.ts";
import { hashKey, newToken } from "../tokens.ts";
import { sendAway } from "./departures.ts";
import { isNameTaken, requireFreeName } from "./names.ts";
import type { Spectator } from "./presence.ts";

type Join = Extract<ViewerGreeting, { type: "join" }>;
type Watch = Extract<ViewerGreeting, { type: "watch" }>;
type Resume = Extract<ViewerGreeting, { type: "resume" | "rejoin" }>;
/** Where a viewer has been put: in a seat, or among the spectators. */
type Place = Omit<Welcome, "type" | "host">;
/** Somebody who may come in. */
type Guest = Spectator & { viewer: ViewerId; hostClaim: HostClaim | null; seatToken?: string; askedAt?: number };
/** Somebody who wants their seat back. */
type Claim = { viewer: ViewerId; askedAt?: number; isRejoin: boolean };

/** How far a node's date may be ahead of this one's, and how long a new greeting may have been on its way. */
const DATES_MS = { ahead: 1000, behind: 60_000 };

const REPLACED = "This hero is now being played somewhere else.";
const IN_USE = "You are already playing this match somewhere else.";

/** Lets a viewer in, or throws a `Refusal`. The same greeting may come twice, when its answer was lost between nodes. */
export function admit(parts: Parts, viewer: ViewerId, greeting: ViewerGreeting): Admission {
  const { series, announcer, clock } = parts;
  const place = placeFor(parts, viewer, greeting);
  series.viewerArrived();
  announcer.announceIfDue(clock.now());
  return admissionOf(parts, viewer, place);
}

/** Shows the session as it is now. */
export function admissionOf({ series, announcer, host, chat }: Parts, viewer: ViewerId, place: Place): Admission {
  const welcome: Welcome = { type: "welcome", ...place, host: host.isHeldBy(viewer) };
  return {
    type: "admission",
    welcome,
    info: announcer.info,
    chat: chat.linesFor(viewer),
    snapshot: series.match.snapshot(),
  };
}

function placeFor(parts: Parts, viewer: ViewerId, greeting: ViewerGreeting): Place {
  if (greeting.type === "join") return join(parts, vet(parts, viewer, greeting), greeting);
  if (greeting.type === "watch") return watch(parts, vet(parts, viewer, greeting), greeting);
  return resume(parts, viewer, greeting);
}

/** Finds out who is greeting, and turns them away if they were kicked or lack the password. */
function vet(parts: Parts, viewer: ViewerId, greeting: Join | Watch): Guest {
  const { state, presence, seating, people, host } = parts;
  const known = presence.spectators.get(viewer);
  const keyHash = greeting.key === undefined ? (known?.keyHash ?? null) : hashKey(greeting.key);
  const browser = greeting.browser === undefined ? (known?.browser ?? null) : people.idOf(`at ${greeting.browser}`);
  const { name = known?.name ?? null, seatToken, askedAt } = greeting;
  const spectator = { person: people.idOf(keyHash ?? viewer), keyHash, browser, name };
  const hostClaim = host.claimOf(viewer, greeting.hostToken, keyHash);
  if (!hostClaim && isKicked(parts, spectator)) throw new Refusal(KICKED.code, KICKED.message);
  const hasSeat = seating.withKey(keyHash) ?? seating.withToken(seatToken);
  if (!(hostClaim || hasSeat || presence.has(viewer) || opens(state.guard, greeting))) {
    const { code, message } = greeting.proof ? WRONG_PASSWORD : NO_PASSWORD;
    throw new Refusal(code, message);
  }
  if (name !== null) people.seenAt(spectator.person, browser);
  return { ...spectator, viewer, hostClaim, seatToken, askedAt };
}

function join(parts: Parts, guest: Guest, { name, class: heroClass, ask }: Join): Place {
  const { state, presence, seating, waiting } = parts;
  const { viewer, person } = guest;
  const own = presence.seatOf(viewer) ?? seating.withToken(guest.seatToken) ?? seating.withKey(guest.keyHash);
  if (own && ask && (presence.viewerOf(own) ?? viewer) !== viewer) throw new Refusal("seat-in-use", IN_USE);
  if (own) return seatAgain(parts, guest, own);
  seating.requireClass(heroClass);
  if (state.locked && !guest.hostClaim)
    throw new Refusal("locked", "The host has locked this session. You can still watch.");
  const wish = { person, name, class: heroClass };
  if (waiting.hasSeatFor(person)) return seatAnew(parts, guest, wish);
  if (!seating.isClosed)
    return { ...spectate(parts, guest), reason: state.options.setup.scenario ? "scenario" : "full" };
  waiting.add(wish);
  return { ...spectate(parts, guest), reason: "next-match" };
}

function watch(parts: Parts, guest: Guest, { name, again }: Watch): Place {
  const { state, presence, seating, waiting } = parts;
  const own = presence.seatOf(guest.viewer) ?? (again && seating.withToken(guest.seatToken));
  // The queue has seated this spectator, and the welcome was lost between nodes.
  if (own && again) return seatAgain(parts, guest, own);
  if (own) throw new Refusal("already-joined", "You already have a seat.");
  if (name && !again) requireFreeName(seatsBeside(state, guest.keyHash), name);
  const turn = again && waiting.turnOf(guest.person);
  if (!turn || isNameTaken(state.seats, turn.name)) return spectate(parts, guest);
  return seatAnew(parts, guest, { ...turn, class: seating.classLike(turn.class) });
}

function resume(parts: Parts, viewer: ViewerId, { type, token, askedAt }: Resume): Place {
  const { presence, seating } = parts;
  const seat = seating.withToken(token);
  if (!seat) throw new Refusal("unknown-token", "That seat is no longer there. Join again.");
  if ((presence.seatOf(viewer) ?? seat) !== seat) throw new Refusal("already-joined", "You already have a seat.");
  takeBack(parts, seat, { viewer, askedAt, isRejoin: type === "rejoin" });
  presence.markUsed(seat);
  return { you: seat.id, token };
}

function spectate({ state, presence, host, announcer }: Parts, guest: Guest): Place {
  const { viewer, hostClaim, person, keyHash, browser, name } = guest;
  const isNameless = name === null || isNameTaken(seatsBeside(state, keyHash), name);
  presence.watch(viewer, { person, keyHash, browser, name: isNameless ? null : name });
  if (hostClaim) host.offerToWatcher(viewer, keyHash, hostClaim);
  announcer.audienceChanged();
  return { you: null, person };
}

function seatAnew(parts: Parts, guest: Guest, { person, name, class: heroClass }: Waiter): Place {
  const { state, presence, seating, series, people, waiting, host, clock, log } = parts;
  const { viewer, hostClaim, keyHash, browser } = guest;
  const { token, hash: tokenHash } = newToken(guest.seatToken);
  const { wins = 0, points = 0 } = people.find(person) ?? {};
  const muted = !hostClaim && people.is("muted", person, browser);
  const seat = seating.addPlayer({ name, class: heroClass, tokenHash, keyHash, browser, wins, points, muted });
  waiting.remove(person);
  presence.sit(viewer, seat, guest.askedAt);
  if (hostClaim) host.giveToSeat(seat, hostClaim);
  else presence.markUnused(seat, clock.now());
  // Its host could pause only while alone, and may not resume now.
  if (state.options.matchmade && state.paused) series.setPaused(false);
  log.info({ seat: seat.id, player: { name } }, "player joined");
  return { you: seat.id, token };
}

/** Only the hash of the seat's token was kept, so it gets this socket's. */
function seatAgain(parts: Parts, { viewer, hostClaim, browser, seatToken, askedAt }: Guest, seat: Seat): Place {
  const { presence, seating, host, clock } = parts;
  // Even with nobody in the seat, a join that comes late must not void the token of a later one.
  const claim = { viewer, askedAt, isRejoin: false };
  if (isOvertaken(claim, presence.askedAtOf(seat), clock.date())) throw new Refusal("replaced", REPLACED);
  const { token, hash } = newToken(seatToken);
  takeBack(parts, seat, claim);
  seating.renew(seat, hash, browser);
  if (presence.isUnused(seat)) presence.markUnused(seat, clock.now());
  if (hostClaim) host.giveToSeat(seat, hostClaim);
  return { you: seat.id, token };
}

/** Of two sockets that want a seat, the one that asked later has it. */
function takeBack(parts: Parts, seat: Seat, claim: Claim): void {
  const { presence, seating, host, clock } = parts;
  const { viewer, askedAt } = claim;
  const holder = presence.viewerOf(seat) ?? viewer;
  if (holder !== viewer) {
    if (isOvertaken(claim, presence.askedAtOf(seat), clock.date())) throw new Refusal("replaced", REPLACED);
    sendAway(parts, holder, errorMessage("replaced", REPLACED));
  }
  presence.sit(viewer, seat, askedAt);
  seating.setCovered(seat, false);
  host.seatTakenBack(seat);
}

/**
 * Whether the seat was last asked for after this claim was made. A date that cannot be right, because some machine's
 * has been set since, says nothing. Greetings then count as they come, but a `rejoin` is an old socket catching up.
 */
function isOvertaken({ askedAt, isRejoin }: Claim, heldFrom: number | undefined, date: number): boolean {
  if (!askedAt || !heldFrom || askedAt === heldFrom) return isRejoin;
  const isWrong =
    Math.max(askedAt, heldFrom) > date + DATES_MS.ahead || (!isRejoin && askedAt < date - DATES_MS.behind);
  return isWrong ? isRejoin : askedAt < heldFrom;
}
