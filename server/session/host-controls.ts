import type { HostControl } from "../../shared/protocol/messages.ts";
import { isAddedCharacter, MAX_LIVE_CHARACTERS } from "../../shared/rules/characters.ts";
import { freeSeat, sendAway } from "./departures.ts";
import { requireFreeName } from "./names.ts";
import type { Parts } from "./parts.ts";
import { errorMessage, Refusal } from "./refusal.ts";
import { isBot, type Seat } from "./state.ts";

/** Acts on a message that only the host may send. */
export function control(parts: Parts, message: HostControl): void {
  const { series, seating, queue, announcer } = parts;
  switch (message.type) {
    case "start":
      series.start();
      break;
    case "pause":
      series.setPaused(message.paused);
      break;
    case "lock":
      seating.setLocked(message.locked);
      break;
    case "addBot":
      seating.addBot();
      break;
    case "removeBot":
      seating.removeBot();
      break;
    case "kick":
      kick(parts, seating.withId(message.seat));
      break;
    case "mute":
      seating.setMuted(seating.withId(message.seat), message.muted);
      break;
    case "addCharacter":
      series.requirePhase("playing");
      requireRoomFor(parts, message.character.name);
      queue.add(message);
      announcer.changed();
      break;
    case "setCharacters":
      series.requirePhase("playing");
      queue.replace(message);
      announcer.changed();
      break;
  }
}

function kick(parts: Parts, seat: Seat): void {
  if (seat.id === parts.state.hostSeat) throw new Refusal("not-allowed", "The host cannot kick themselves.");
  if (isBot(seat)) {
    parts.seating.removeBot(seat);
    return;
  }
  const viewer = parts.presence.viewerOf(seat);
  if (viewer !== undefined) sendAway(parts, viewer, errorMessage("kicked", "The host removed you from this session."));
  freeSeat(parts, seat);
}

function requireRoomFor({ state, series }: Parts, name: string): void {
  const waiting = state.queued.flatMap((command) => {
    if (command.type === "setCharacters") return command.characters;
    return command.type === "addCharacter" ? [command.character] : [];
  });
  const added = [...series.match.view.units.filter(isAddedCharacter), ...waiting];
  requireFreeName([...added, ...state.seats], name);
  if (added.length >= MAX_LIVE_CHARACTERS) {
    throw new Refusal("not-allowed", `A match holds at most ${MAX_LIVE_CHARACTERS} added characters.`);
  }
}
