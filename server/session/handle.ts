import type { HeroClass } from "../../shared/content/heroes.ts";
import { isHost, join, leave, resume, watch } from "./arrivals.ts";
import { control, requirePhase } from "./host-controls.ts";
import type { ViewerId, ViewerMessage } from "./ports.ts";
import { errorMessage, Refusal } from "./refusal.ts";
import { queueOnce } from "./seats.ts";
import type { Session } from "./session.ts";
import type { Seat } from "./state.ts";

/** Acts on one valid message. It may change the seats and queue commands, but only a tick changes the world. */
export function handle(session: Session, viewer: ViewerId, message: ViewerMessage): void {
  try {
    dispatch(session, viewer, message);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    session.outlet.tell(viewer, errorMessage(error.code, error.message));
  }
}

function dispatch(session: Session, viewer: ViewerId, message: ViewerMessage): void {
  switch (message.type) {
    case "move":
    case "goto":
    case "strike":
    case "look":
    case "walk": {
      // The hero comes from the socket's seat and never from the message, so nobody can steer another's.
      const unit = seatOf(session, viewer).id;
      if (session.isRunning) session.state.queued.push(Object.assign(message, { unit }));
      return;
    }
    case "join":
      join(session, viewer, message.name, message.class, message.hostToken);
      return;
    case "watch":
      watch(session, viewer, message.hostToken);
      return;
    case "resume":
    case "rejoin":
      resume(session, viewer, message.token, message.type === "resume");
      return;
    case "leave":
      leave(session, viewer);
      break;
    case "setClass":
      setClass(session, seatOf(session, viewer), message.class);
      break;
    case "chat":
      chat(session, seatOf(session, viewer), message.text);
      break;
    case "rematch":
      rematch(session, viewer);
      break;
    default:
      requireViewer(session, viewer);
      if (!isHost(session, viewer)) throw new Refusal("not-host", "Only the host can do that.");
      control(session, message);
  }
  session.announceIfDue(session.clock.now());
}

function requireViewer(session: Session, viewer: ViewerId): void {
  if (!session.presence.has(viewer)) throw new Refusal("not-joined", "Send join, watch or resume first.");
}

function seatOf(session: Session, viewer: ViewerId): Seat {
  const seat = session.presence.seatOf(viewer);
  if (seat) return seat;
  requireViewer(session, viewer);
  throw new Refusal("not-player", "Spectators cannot do that. Send join to take a seat.");
}

function rematch(session: Session, viewer: ViewerId): void {
  if (!isHost(session, viewer)) seatOf(session, viewer);
  requirePhase(session, "finished");
  if (!session.rematches.spend(session.clock.now())) throw new Refusal("rate-limit", "Too many rematches. Wait 5 s.");
  session.start();
}

function setClass(session: Session, seat: Seat, heroClass: HeroClass): void {
  seat.class = heroClass;
  queueOnce(session.state, { type: "setClass", unit: seat.id, class: heroClass });
  session.changed();
}

function chat(session: Session, seat: Seat, text: string): void {
  if (seat.muted) throw new Refusal("muted", "The host has muted you.");
  session.outlet.announce({ type: "chat", seat: seat.id, name: seat.name, text });
}
