import type { ChatLine, ErrorMessage, Notice, SessionInfo, Welcome } from "../../shared/protocol/messages.ts";
import type { EncodedFrame } from "../session/match.ts";
import type { ViewerGreeting, ViewerId, ViewerMessage } from "../session/ports.ts";

// What nodes say to each other, as JSON. Each session has two channels: down from its owner, and up to it.
// Two releases share these during a rolling upgrade, so no field or tag may be renamed.

/** Both ends report this often, so that each notices when the other has gone. */
export const HEARTBEAT_MS = 1000;

export function downChannel(id: string): string {
  return `tilefray:down:${id}`;
}

export function upChannel(id: string): string {
  return `tilefray:up:${id}`;
}

export interface PackedFrame {
  base64: string;
  /** Present only while some relayed viewer wants JSON. */
  json?: string;
  mayWait: boolean;
}

/** A call of the `Outlet`, or an answer. Frames, session infos and chats are indexes into the packet's lists, so many viewers share one. */
export type Call =
  | { call: "admit"; viewer: ViewerId; welcome: Welcome; info: number; frame: number; chat?: number }
  /** The first release did not say which errors answer a greeting. */
  | { call: "tell"; viewer: ViewerId; notice: Notice; isAnswer?: boolean }
  | { call: "dismiss"; viewer: ViewerId; error: ErrorMessage | null }
  | { call: "announce"; notice: Notice }
  | { call: "broadcast"; frame: number }
  /** The owner does not know this viewer, or has missed something of theirs, so they should resync. */
  | { call: "who"; viewer: ViewerId };

export interface DownPacket {
  epoch: number;
  /** Counts the packets of an epoch, so that a lost one shows. */
  serial: number;
  calls: Call[];
  frames: PackedFrame[];
  infos: SessionInfo[];
  /** The first release sent none. */
  chats?: (readonly ChatLine[])[];
}

export type Report =
  | { report: "message"; viewer: ViewerId; json: boolean; message: ViewerGreeting | ViewerMessage }
  | { report: "drop"; viewer: ViewerId }
  /** The heartbeat: a list of all this node's viewers of the session. */
  | { report: "roll"; viewers: ViewerId[] };

export interface UpPacket {
  /** The name of the `FollowerRelay` that sent it. It begins with that of its node's `Bus`. */
  feed: string;
  serial: number;
  reports: Report[];
  /** The node is sending its viewers away, so those who drop have not left. The first release never said so. */
  isOutage?: boolean;
}

export function packFrame(frame: EncodedFrame, withJson: boolean): PackedFrame {
  const base64 = Buffer.from(frame.bytes).toString("base64");
  return { base64, json: withJson ? frame.json() : undefined, mayWait: frame.mayWait };
}

export function unpackFrame({ base64, json = "", mayWait }: PackedFrame): EncodedFrame {
  return { bytes: Buffer.from(base64, "base64"), json: () => json, mayWait };
}
