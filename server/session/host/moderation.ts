import type { Whom } from "../../../shared/protocol/messages.ts";
import { audienceOf } from "../describe.ts";
import { NEW_PASSWORD } from "../guard.ts";
import type { ViewerId } from "../ports.ts";
import { KICKED, Refusal } from "../refusal.ts";
import { freeSeat, sendAway } from "../seats/departures.ts";
import type { Spectator } from "../seats/presence.ts";
import type { Parts } from "../services.ts";
import { isBot, type Person, type Seat } from "../state.ts";

// The host's kicks and mutes. They hold for a key, so they reach its seat and each screen on which it watches. They
// also hold for whoever else comes from the same browser, but not for those there who have a seat already.

interface Target {
  name: string;
  seat: Seat | undefined;
  /** Null for a seat without a key, of which nothing can be remembered. */
  person: string | null;
}

export function kick(parts: Parts, whom: Whom): void {
  const { state, presence, seating, waiting, host, turnout } = parts;
  const target = find(parts, whom);
  const { seat, person } = target;
  const viewers = spectatorsOf(parts, person).concat((seat && presence.viewerOf(seat)) ?? []);
  if (seat?.id === state.hostSeat || viewers.some((viewer) => host.isHeldBy(viewer))) {
    throw new Refusal("not-allowed", "The host cannot kick themselves.");
  }
  requireNotOwner(parts, target);
  bar(parts, target, { kicked: true });
  if (seat) turnout.kicked(seat);
  for (const viewer of viewers) sendAway(parts, viewer, KICKED);
  if (seat && isBot(seat)) seating.removeBot(seat);
  else if (seat) freeSeat(parts, seat);
  if (person !== null) waiting.remove(person);
  for (const [viewer, spectator] of [...presence.spectators]) {
    if (host.isHeldBy(viewer) || !isKicked(parts, spectator)) continue;
    sendAway(parts, viewer, KICKED);
    waiting.remove(spectator.person);
  }
}

/** Somebody who shares a browser with a kicked guest keeps their seat, and the screens that show the match there. */
export function isKicked({ people, seating }: Parts, { person, keyHash, browser, name }: Spectator): boolean {
  const isSpared = seating.withKey(keyHash) || (name === null && seating.hasSeatAt(browser));
  return people.is("kicked", person, isSpared ? null : browser);
}

export function unkick(parts: Parts, person: string): void {
  parts.people.note(person, { name: find(parts, { person }).name, kicked: false });
}

export function mute(parts: Parts, whom: Whom, muted: boolean): void {
  const target = find(parts, whom);
  if (muted) requireNotOwner(parts, target);
  if (target.seat) parts.seating.setMuted(target.seat, muted);
  bar(parts, target, { muted });
}

function bar({ presence, people }: Parts, { name, seat, person }: Target, bars: Partial<Person>): void {
  if (person === null) return;
  const screens = [...presence.spectators.values()].filter((spectator) => spectator.person === person);
  people.note(person, { name, ...bars, browsers: people.browsersOf(person, seat ? [seat, ...screens] : screens) });
}

function requireNotOwner({ state, people }: Parts, { name, seat, person }: Target): void {
  const { owner, standInTokenHash } = state;
  if (!owner || standInTokenHash === null) return;
  if (seat?.id === owner.seat || (owner.keyHash !== null && person === people.idOf(owner.keyHash))) {
    throw new Refusal("not-allowed", `You only stand in for ${name}, and cannot kick or mute them.`);
  }
}

function find({ state, presence, seating, people }: Parts, { seat: id, person }: Whom): Target {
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

function spectatorsOf({ presence }: Parts, person: string | null): ViewerId[] {
  return [...presence.spectators].flatMap(([viewer, spectator]) => (spectator.person === person ? viewer : []));
}

/** After a new password: the host could not get rid of a watcher who is in no list, so those must show the new one. */
export function askUnseenAgain(parts: Parts): void {
  const { state, presence, seating, host } = parts;
  const seen = new Set([...audienceOf(presence), ...state.waiting].map(({ person }) => person));
  for (const [viewer, { person, keyHash }] of [...presence.spectators]) {
    if (!seen.has(person) && !host.isHeldBy(viewer) && !seating.withKey(keyHash)) sendAway(parts, viewer, NEW_PASSWORD);
  }
}
