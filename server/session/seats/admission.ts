// A viewer is outside, watching or seated. An arrival moves them on, or is refused and changes nothing:
//
//   new-seat   outside or watching → seated, or → watching if no seat is free
//   watch      outside or watching → watching
//   refresh    watching → seated if their turn in the queue has come, or else → watching
//   own-seat   any → seated, with a new token
//   resume     any → seated, with the token that they have
//
// departures.ts has the ways back out.

import type { Logger } from "pino";
import type { Welcome } from "../../../shared/protocol/messages.ts";
import type { Clock } from "../../clock.ts";
import type { Announcer } from "../announcer.ts";
import { NO_PASSWORD, opens, WRONG_PASSWORD } from "../guard.ts";
import type { Moderation } from "../host/moderation.ts";
import type { HostClaim, HostRole } from "../host/role.ts";
import type { NameFilter } from "../name-filter.ts";
import type { ViewerId } from "../ports.ts";
import { KICKED, REPLACED, Refusal } from "../refusal.ts";
import { isClosed, namedSeats, type Seat, type SessionState, seatsBeside, type Waiter } from "../state.ts";
import { hashToken } from "../tokens.ts";
import type { Departures } from "./departures.ts";
import type { Arrival, Visit } from "./greetings.ts";
import { isNameTaken, requireFreeName } from "./names.ts";
import type { People } from "./people.ts";
import type { Presence, Spectator } from "./presence.ts";
import type { Seating } from "./seating.ts";
import type { WaitingList } from "./waiting-list.ts";

/** Where a viewer has been put: in a seat, or among the spectators. */
export type Place = Omit<Welcome, "type" | "host">;

/** Somebody who may come in. */
type Guest = Spectator & { viewer: ViewerId; hostClaim: HostClaim | null; token: string };

interface Deps {
  clock: Clock;
  log: Logger;
  announcer: Announcer;
  presence: Presence;
  people: People;
  seating: Seating;
  waiting: WaitingList;
  departures: Departures;
  host: HostRole;
  moderation: Moderation;
  names: NameFilter;
}

/** Decides who may come into a session, and where they go. */
export class Admissions {
  private readonly state: SessionState;
  private readonly deps: Deps;

  constructor(state: SessionState, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  /** Lets a viewer in, or throws a `Refusal`. */
  admit(viewer: ViewerId, arrival: Arrival): Place {
    if (arrival.wants === "resume") return this.resume(viewer, arrival.seat, arrival.token);
    const guest = this.identify(viewer, arrival);
    switch (arrival.wants) {
      case "new-seat":
        return this.join(guest, arrival.credentials);
      case "own-seat":
        return this.reclaim(guest, arrival.seat);
      case "watch":
        return this.watch(guest, arrival.credentials.name);
      case "refresh":
        return this.refresh(guest);
    }
  }

  /** Finds out who has come, and turns them away if they were kicked or lack the password. */
  private identify(viewer: ViewerId, { credentials, keyHash, isKnown, token }: Visit): Guest {
    const { presence, people, host, moderation } = this.deps;
    const before = presence.spectators.get(viewer);
    const { name = before?.name ?? null, browser: browserKey } = credentials;
    const browser = browserKey === undefined ? (before?.browser ?? null) : people.idOf(`at ${browserKey}`);
    const spectator = { person: people.idOf(keyHash ?? viewer), keyHash, browser, name };
    const hostClaim = host.claimOf(viewer, credentials.hostToken, keyHash);
    if (!hostClaim && moderation.isKicked(spectator)) throw new Refusal(KICKED.code, KICKED.message);
    if (!hostClaim && !isKnown && !opens(this.state.guard, credentials)) {
      const { code, message } = credentials.proof ? WRONG_PASSWORD : NO_PASSWORD;
      throw new Refusal(code, message);
    }
    if (name !== null) people.seenAt(spectator.person, browser);
    return { ...spectator, viewer, hostClaim, token };
  }

  private join(guest: Guest, { name, class: asked, hero }: Omit<Waiter, "person"> & { hero?: number }): Place {
    const { state } = this;
    const { seating, waiting, names } = this.deps;
    names.requireAllowed(name);
    // In a try the hero has its class already, and the one that was asked for only helps to choose the hero.
    const heroClass = state.options.moment ? seating.classLike(asked) : asked;
    seating.requireClass(heroClass);
    if (state.locked && !guest.hostClaim) {
      throw new Refusal("locked", "The host has locked this session. You can still watch.");
    }
    const wish = { person: guest.person, name, class: heroClass };
    if (waiting.hasSeatFor(guest.person)) return this.seat(guest, wish, hero);
    if (!isClosed(state))
      return { ...this.spectate(guest), reason: state.options.setup.scenario ? "scenario" : "full" };
    waiting.add(wish);
    return { ...this.spectate(guest), reason: "next-match" };
  }

  private watch(guest: Guest, name: string | undefined): Place {
    if (this.deps.presence.seatOf(guest.viewer)) throw new Refusal("already-joined", "You already have a seat.");
    if (name) this.deps.names.requireAllowed(name);
    if (name) requireFreeName(seatsBeside(this.state, guest.keyHash), name);
    return this.spectate(guest);
  }

  private refresh(guest: Guest): Place {
    const { seating, waiting } = this.deps;
    const turn = waiting.turnOf(guest.person);
    if (!turn || isNameTaken(namedSeats(this.state), turn.name)) return this.spectate(guest);
    return this.seat(guest, { ...turn, class: seating.classLike(turn.class) });
  }

  /** Only the hash of the seat's token was kept, so the seat gets a new one. */
  private reclaim({ viewer, hostClaim, browser, token }: Guest, seat: Seat): Place {
    const { presence, seating, host, clock } = this.deps;
    this.takeBack(viewer, seat);
    seating.renew(seat, hashToken(token), browser);
    // A seat that has never been used starts its short wait again.
    if (presence.isUnused(seat)) presence.markUnused(seat, clock.now());
    if (hostClaim) host.giveToSeat(seat, hostClaim);
    return { you: seat.id, token };
  }

  private resume(viewer: ViewerId, seat: Seat, token: string): Place {
    this.takeBack(viewer, seat);
    this.deps.presence.markUsed(seat);
    return { you: seat.id, token };
  }

  private spectate({ viewer, hostClaim, person, keyHash, browser, name }: Guest): Place {
    const { presence, host, announcer, names } = this.deps;
    const isNameless = name === null || isNameTaken(seatsBeside(this.state, keyHash), name);
    presence.watch(viewer, { person, keyHash, browser, name: isNameless ? null : names.shown(name) });
    if (hostClaim) host.offerToWatcher(viewer, keyHash, hostClaim);
    announcer.audienceChanged();
    return { you: null, person };
  }

  private seat(
    { viewer, hostClaim, keyHash, browser, token }: Guest,
    { person, ...wish }: Waiter,
    hero?: number,
  ): Place {
    const { presence, seating, people, waiting, host, clock, log } = this.deps;
    const { wins = 0, points = 0 } = people.find(person) ?? {};
    const muted = !hostClaim && people.is("muted", person, browser);
    const seat = seating.addPlayer(
      { ...wish, tokenHash: hashToken(token), keyHash, browser, wins, points, muted },
      hero,
    );
    waiting.remove(person);
    presence.sit(viewer, seat);
    if (hostClaim) host.giveToSeat(seat, hostClaim);
    else presence.markUnused(seat, clock.now());
    log.info({ seat: seat.id, player: { name: seat.name } }, "player joined");
    return { you: seat.id, token };
  }

  private takeBack(viewer: ViewerId, seat: Seat): void {
    const { presence, seating, departures, host } = this.deps;
    const holder = presence.viewerOf(seat) ?? viewer;
    if (holder !== viewer) departures.sendAway(holder, REPLACED);
    presence.sit(viewer, seat);
    seating.setCovered(seat, false);
    host.seatTakenBack(seat);
  }
}
