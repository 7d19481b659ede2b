import { MAX_LIVE_CHARACTERS } from "../../shared/formats/roster.ts";
import type { HostControl, Phase } from "../../shared/protocol/messages.ts";
import { isAddedCharacter } from "../../shared/rules/characters.ts";
import { freeSeat, sendAway } from "./arrivals.ts";
import { errorMessage, Refusal } from "./refusal.ts";
import { addBot, queueOnce, removeSeat } from "./seats.ts";
import type { Session } from "./session.ts";
import { capacityOf, isBot, playersOf, type Seat, type SessionState } from "./state.ts";

const PHASE_WORDS: Readonly<Record<Phase, string>> = {
  lobby: "in the lobby",
  playing: "during a match",
  finished: "after a match",
};

export function requirePhase(session: Session, phase: Phase): void {
  if (session.state.phase === phase && session.shownPhase === phase) return;
  throw new Refusal("wrong-phase", `That is possible only ${PHASE_WORDS[phase]}.`);
}

export function control(session: Session, message: HostControl): void {
  const { state } = session;
  switch (message.type) {
    case "start":
      requirePhase(session, "lobby");
      session.start();
      return;
    case "pause":
      requirePhase(session, "playing");
      state.paused = message.paused;
      // Orders are not taken during a pause, so a key let go then would otherwise stay held.
      if (message.paused) for (const { id } of playersOf(state)) queueOnce(state, { type: "halt", unit: id });
      break;
    case "lock":
      state.locked = message.locked;
      break;
    case "addBot":
      if (state.seats.length >= capacityOf(state)) throw new Refusal("not-allowed", "Every seat is taken.");
      addBot(state);
      state.fillTo = state.seats.length;
      break;
    case "removeBot":
      removeBot(state, state.seats.findLast(isBot));
      break;
    case "kick":
      kick(session, seatWithId(state, message.seat));
      break;
    case "mute":
      seatWithId(state, message.seat).muted = message.muted;
      break;
    case "addCharacter":
      requirePhase(session, "playing");
      requireRoomFor(session, message.character.name);
      state.queued.push(message);
      break;
    case "setCharacters":
      requirePhase(session, "playing");
      queueOnce(state, message);
      break;
  }
  session.changed();
}

function seatWithId(state: SessionState, id: number): Seat {
  const seat = state.seats.find((other) => other.id === id);
  if (!seat) throw new Refusal("unknown-seat", `There is no seat ${id}.`);
  return seat;
}

function removeBot(state: SessionState, bot: Seat | undefined): void {
  if (!bot) throw new Refusal("not-allowed", "There is no bot to remove.");
  removeSeat(state, bot);
  state.fillTo = state.seats.some(isBot) ? state.seats.length : 0;
}

function kick(session: Session, seat: Seat): void {
  if (seat.id === session.state.hostSeat) throw new Refusal("not-allowed", "The host cannot kick themselves.");
  if (isBot(seat)) {
    removeBot(session.state, seat);
    return;
  }
  const viewer = session.presence.viewerOf(seat);
  if (viewer !== undefined)
    sendAway(session, viewer, errorMessage("kicked", "The host removed you from this session."));
  freeSeat(session, seat);
}

function requireRoomFor({ state, match }: Session, name: string): void {
  const waiting = state.queued.flatMap((command) => {
    if (command.type === "setCharacters") return command.characters;
    return command.type === "addCharacter" ? [command.character] : [];
  });
  const added = [...match.view.units.filter(isAddedCharacter), ...waiting];
  if ([...added, ...state.seats].some((other) => other.name === name)) {
    throw new Refusal("name-taken", "Somebody here already has that name.");
  }
  if (added.length >= MAX_LIVE_CHARACTERS) {
    throw new Refusal("not-allowed", `A match holds at most ${MAX_LIVE_CHARACTERS} added characters.`);
  }
}
