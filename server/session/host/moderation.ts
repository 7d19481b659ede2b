import type { Whom } from "../../../shared/protocol/messages.ts";
import { audienceOf } from "../describe.ts";
import { NEW_PASSWORD } from "../guard.ts";
import type { ViewerId } from "../ports.ts";
import { KICKED, Refusal } from "../refusal.ts";
import type { Departures } from "../seats/departures.ts";
import type { People } from "../seats/people.ts";
import type { Presence, Spectator } from "../seats/presence.ts";
import type { Seating } from "../seats/seating.ts";
import type { WaitingList } from "../seats/waiting-list.ts";
import type { Participants } from "../series/participants.ts";
import { isBot, type Person, type Seat, type SessionState } from "../state.ts";
import type { HostRole } from "./role.ts";

interface Target {
  name: string;
  seat: Seat | undefined;
  /** Null for a seat without a key, of which nothing can be remembered. */
  person: string | null;
}

interface Deps {
  presence: Presence;
  people: People;
  seating: Seating;
  waiting: WaitingList;
  departures: Departures;
  host: HostRole;
  participants: Participants;
}

/**
 * The host's kicks and mutes. They hold for a key, so they reach its seat and each screen on which it watches. They
 * also hold for whoever else comes from the same browser, but not for those there who have a seat already.
 */
export class Moderation {
  private readonly state: SessionState;
  private readonly deps: Deps;

  constructor(state: SessionState, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  kick(whom: Whom): void {
    const { presence, seating, waiting, departures, host, participants } = this.deps;
    const target = this.find(whom);
    const { seat, person } = target;
    const viewers = this.screensOf(person).concat((seat && presence.viewerOf(seat)) ?? []);
    if (seat?.id === this.state.hostSeat || viewers.some((viewer) => host.isHeldBy(viewer))) {
      throw new Refusal("not-allowed", "The host cannot kick themselves.");
    }
    this.requireNotOwner(target);
    this.bar(target, { kicked: true });
    if (seat) participants.kicked(seat);
    for (const viewer of viewers) departures.sendAway(viewer, KICKED);
    if (seat && isBot(seat)) seating.removeBot(seat);
    else if (seat) departures.freeSeat(seat);
    if (person !== null) waiting.remove(person);
    for (const [viewer, spectator] of [...presence.spectators]) {
      if (host.isHeldBy(viewer) || !this.isKicked(spectator)) continue;
      departures.sendAway(viewer, KICKED);
      waiting.remove(spectator.person);
    }
  }

  /** Somebody who shares a browser with a kicked guest keeps their seat, and the screens that show the match there. */
  isKicked({ person, keyHash, browser, name }: Spectator): boolean {
    const { people, seating } = this.deps;
    const isSpared = seating.withKey(keyHash) || (name === null && seating.hasSeatAt(browser));
    return people.is("kicked", person, isSpared ? null : browser);
  }

  unkick(person: string): void {
    this.deps.people.note(person, { name: this.find({ person }).name, kicked: false });
  }

  mute(whom: Whom, muted: boolean): void {
    const target = this.find(whom);
    if (muted) this.requireNotOwner(target);
    if (target.seat) this.deps.seating.setMuted(target.seat, muted);
    this.bar(target, { muted });
  }

  /** The host cannot kick a spectator who is in no list. So after a new password, those have to show it. */
  dismissUnlisted(): void {
    const { presence, seating, departures, host } = this.deps;
    const listed = new Set([...audienceOf(presence), ...this.state.waiting].map(({ person }) => person));
    for (const [viewer, { person, keyHash }] of [...presence.spectators]) {
      if (listed.has(person) || host.isHeldBy(viewer) || seating.withKey(keyHash)) continue;
      departures.sendAway(viewer, NEW_PASSWORD);
    }
  }

  private bar({ name, seat, person }: Target, bars: Partial<Person>): void {
    if (person === null) return;
    const { presence, people } = this.deps;
    const screens = [...presence.spectators.values()].filter((spectator) => spectator.person === person);
    people.note(person, { name, ...bars, browsers: people.browsersOf(person, seat ? [seat, ...screens] : screens) });
  }

  private requireNotOwner({ name, seat, person }: Target): void {
    const { owner, standInTokenHash } = this.state;
    if (!owner || standInTokenHash === null) return;
    if (seat?.id === owner.seat || (owner.keyHash !== null && person === this.deps.people.idOf(owner.keyHash))) {
      throw new Refusal("not-allowed", `You only stand in for ${name}, and cannot kick or mute them.`);
    }
  }

  private find({ seat: id, person }: Whom): Target {
    const { state } = this;
    const { presence, seating, people } = this.deps;
    if (id !== undefined) {
      const seat = seating.withId(id);
      return { name: seat.name, seat, person: people.idOfSeat(seat) };
    }
    if (person === undefined) throw new Refusal("bad-message", "Give a seat or a person.");
    const seat = state.seats.find((other) => people.idOfSeat(other) === person);
    // The chat is searched too, so that leaving at once is no way to dodge the host.
    const known = [...presence.spectators.values(), ...state.people, ...state.waiting, ...state.chat];
    const found = seat ?? known.find((other) => other.person === person);
    if (!found) throw new Refusal("unknown-seat", "That person is no longer here.");
    return { name: found.name ?? "A spectator", seat, person };
  }

  /** The sockets on which a person is watching. */
  private screensOf(person: string | null): ViewerId[] {
    return [...this.deps.presence.spectators].flatMap(([viewer, other]) => (other.person === person ? viewer : []));
  }
}
