import type { ClientMessage, ErrorMessage, Notice, SessionInfo, Welcome } from "../../shared/protocol/messages.ts";

// All that passes between a session and its viewers. A session knows a viewer only by id, so it cannot tell one on
// this node from one on another.

export type ViewerId = string;

/** A frame, encoded once for everybody. */
export interface EncodedFrame {
  bytes: Uint8Array;
  /** Made only if a viewer wants it. */
  json(): string;
  /** Whether a large audience may get it together with the next one. */
  mayWait: boolean;
}

export type ViewerMessage =
  | Exclude<ClientMessage, { type: "ping" }>
  /** The gateway's `resume` on behalf of a socket that has missed something. It never displaces a newer socket. */
  | { type: "rejoin"; token: string };

export function isGreeting({ type }: ViewerMessage): boolean {
  return type === "join" || type === "watch" || type === "resume" || type === "rejoin";
}

/** From viewers to their session. */
export interface Inlet {
  receive(viewer: ViewerId, message: ViewerMessage): void;
  drop(viewer: ViewerId): void;
}

/** From a session to its viewers. */
export interface Outlet {
  /** From here on the viewer gets every announcement and broadcast. */
  admit(viewer: ViewerId, welcome: Welcome, session: SessionInfo, snapshot: EncodedFrame): void;
  tell(viewer: ViewerId, notice: Notice): void;
  /** Closes the viewer's socket. */
  dismiss(viewer: ViewerId, error: ErrorMessage | null): void;
  announce(notice: Notice): void;
  broadcast(frame: EncodedFrame): void;
}
