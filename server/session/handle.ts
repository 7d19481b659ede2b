import { isOrder } from "../../shared/rules/orders.ts";
import { control } from "./host/controls.ts";
import type { ViewerId, ViewerMessage } from "./ports.ts";
import { Refusal } from "./refusal.ts";
import { leave } from "./seats/departures.ts";
import type { Parts } from "./services.ts";
import type { Seat, Waiter } from "./state.ts";

/** Acts on one valid message, or throws a `Refusal`. It may queue commands, but only a tick changes the world. */
export function handle(parts: Parts, viewer: ViewerId, message: ViewerMessage): void {
  const { series, host, presence, seating, waiting } = parts;
  const own = presence.seatOf(viewer);
  if (own) presence.markUsed(own);
  else if (!presence.has(viewer)) throw new Refusal("not-joined", "Send join, watch or resume first.");
  if (isOrder(message) && message.type !== "setClass") {
    // The hero comes from the socket's seat and never from the message, so nobody can steer another's.
    const unit = required(own).id;
    if (series.isRunning) parts.queue.add(Object.assign(message, { unit }));
    return;
  }
  switch (message.type) {
    case "leave":
      leave(parts, viewer);
      break;
    case "setClass":
      seating.setClass(required(own), message.class);
      break;
    case "setTeam":
      seating.setTeam(required(own), message.team);
      break;
    case "chat":
      parts.chat.say(viewer, message.text, message.id);
      break;
    case "ready":
      series.requireNoMatch();
      seating.setReady(required(own), message.ready);
      series.rematchIfMostAreReady(parts.clock.now());
      break;
    case "queue":
      enqueue(parts, viewer, message);
      break;
    case "unqueue":
      waiting.remove(presence.requireSpectator(viewer).person);
      break;
    case "rematch":
      if (!host.isHeldBy(viewer)) required(own);
      series.rematch();
      break;
    default:
      if (!host.isHeldBy(viewer)) throw new Refusal("not-host", "Only the host can do that.");
      control(parts, message);
  }
  parts.announcer.announceIfDue(parts.clock.now());
}

function required(seat: Seat | undefined): Seat {
  if (seat) return seat;
  throw new Refusal("not-player", "Spectators cannot do that. Send join to take a seat.");
}

function enqueue({ state, presence, seating, waiting }: Parts, viewer: ViewerId, wish: Omit<Waiter, "person">): void {
  const { person, keyHash } = presence.requireSpectator(viewer);
  if (seating.withKey(keyHash)) throw new Refusal("already-joined", "You already have a seat. Join to take it back.");
  if (state.locked) throw new Refusal("locked", "The host has locked this session.");
  waiting.add({ person, name: wish.name, class: wish.class });
}
