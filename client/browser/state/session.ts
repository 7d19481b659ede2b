import type { SessionInfo } from "../../../shared/protocol/messages.ts";
import type { Connection } from "../../connection/connection.ts";
import type { Talk } from "./chat.ts";
import type { Feed } from "./feed.ts";
import { forgetSeat } from "./identity.ts";
import { leaveForGood } from "./leaving.ts";
import { loadTicket, saveTicket } from "./profile.ts";
import { go } from "./site.ts";

/** What every part of a live session's screen works from. */
export interface Live {
  connection: Connection;
  session: SessionInfo;
  feed: Feed;
  talk: Talk;
}

/** For the parts that need neither the map nor the chat. */
export type Sitting = Pick<Live, "connection" | "session">;

/** Gives the seat up, and goes back to where the player came from. */
export function leave({ connection, session }: Live): void {
  leaveForGood(session.id, connection);
  forgetSeat(session.id);
  saveTicket(session.id, { token: undefined, ready: false, unsaid: undefined });
  go({ page: loadTicket(session.id).fromEditor ? "editor" : "front" });
}
