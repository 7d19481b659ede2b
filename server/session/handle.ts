import { isOrder } from "../../shared/rules/orders.ts";
import { leave } from "./departures.ts";
import { control } from "./host-controls.ts";
import type { Parts } from "./parts.ts";
import type { ViewerId, ViewerMessage } from "./ports.ts";
import { Refusal } from "./refusal.ts";
import type { Seat } from "./state.ts";

/** Acts on one valid message, or throws a `Refusal`. It may queue commands, but only a tick changes the world. */
export function handle(parts: Parts, viewer: ViewerId, message: ViewerMessage): void {
  const { series, host } = parts;
  if (isOrder(message) && message.type !== "setClass") {
    // The hero comes from the socket's seat and never from the message, so nobody can steer another's.
    const unit = seatOf(parts, viewer).id;
    if (series.isRunning) parts.queue.add(Object.assign(message, { unit }));
    return;
  }
  switch (message.type) {
    case "leave":
      leave(parts, viewer);
      break;
    case "setClass":
      parts.seating.setClass(seatOf(parts, viewer), message.class);
      break;
    case "setTeam":
      parts.seating.setTeam(seatOf(parts, viewer), message.team);
      break;
    case "chat":
      chat(parts, seatOf(parts, viewer), message.text);
      break;
    case "rematch":
      if (!host.isHeldBy(viewer)) seatOf(parts, viewer);
      series.rematch();
      break;
    default:
      requireViewer(parts, viewer);
      if (!host.isHeldBy(viewer)) throw new Refusal("not-host", "Only the host can do that.");
      control(parts, message);
  }
  parts.announcer.announceIfDue(parts.clock.now());
}

function requireViewer({ presence }: Parts, viewer: ViewerId): void {
  if (!presence.has(viewer)) throw new Refusal("not-joined", "Send join, watch or resume first.");
}

function seatOf(parts: Parts, viewer: ViewerId): Seat {
  const seat = parts.presence.seatOf(viewer);
  if (seat) return seat;
  requireViewer(parts, viewer);
  throw new Refusal("not-player", "Spectators cannot do that. Send join to take a seat.");
}

function chat({ outlet }: Parts, seat: Seat, text: string): void {
  if (seat.muted) throw new Refusal("muted", "The host has muted you.");
  outlet.announce({ type: "chat", seat: seat.id, name: seat.name, text });
}
