import type { ChatLine, ErrorMessage, Notice, SessionInfo, Welcome } from "../../shared/protocol/messages.ts";
import type { ViewerGreeting, ViewerId, ViewerMessage } from "../session/ports.ts";
import type { EncodedFrame, SideFrame } from "../session/sides.ts";

// What nodes say to each other, as JSON. Each session has two channels: down from its owner, and up to it.
// Only nodes of one format run together, so a change here must raise `NODE_FORMAT`.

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
  /** It is many times larger, so it is present only while some relayed viewer wants JSON. */
  json?: string;
  mayWait: boolean;
  /** The sides that know more than the spectators, and have a player on another node. */
  sides: PackedSide[];
}

interface PackedSide {
  heroes: number[];
  /** The bytes that follow the spectators'. */
  addition: string;
  json?: string;
}

/**
 * A call of the `Outlet`, or an answer. Frames, session infos and chats are indexes into the packet's lists. After a gap
 * a whole crowd is admitted at once, and with a snapshot for each the packet could pass what Redis holds for a listener.
 */
export type Call =
  | { call: "admit"; viewer: ViewerId; welcome: Welcome; info: number; frame: number; chat: number }
  | { call: "refuse"; viewer: ViewerId; error: ErrorMessage }
  | { call: "tell"; viewer: ViewerId; notice: Notice }
  | { call: "dismiss"; viewer: ViewerId; error: ErrorMessage | null }
  | { call: "announce"; notice: Notice }
  | { call: "broadcast"; frame: number }
  /** The owner does not know this viewer, or has missed something of theirs, so they should resync. */
  | { call: "who"; viewer: ViewerId };

export interface DownPacket {
  epoch: number;
  /** The owner's name, or "" if it has none. */
  node: string;
  /** Counts the packets of an epoch, so that a lost one shows. */
  serial: number;
  calls: Call[];
  frames: PackedFrame[];
  infos: SessionInfo[];
  chats: (readonly ChatLine[])[];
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
  /** The node is sending its viewers away, so those who drop have not left. */
  isOutage: boolean;
}

/** `heroes` are those of the relayed players, and `wantingJson` is all the relayed viewers who asked for JSON. */
export function packFrame(
  frame: EncodedFrame,
  heroes: ReadonlyMap<ViewerId, number>,
  wantingJson: ReadonlySet<ViewerId>,
): PackedFrame {
  const sides = new Map<SideFrame, PackedSide>();
  for (const [viewer, hero] of heroes) {
    const seen = frame.seenBy(hero);
    if (seen === frame) continue;
    const side = sides.get(seen) ?? { heroes: [], addition: base64Of(seen.bytes.subarray(frame.bytes.length)) };
    sides.set(seen, side);
    side.heroes.push(hero);
    if (wantingJson.has(viewer)) side.json = seen.json();
  }
  const json = wantingJson.size > 0 ? frame.json() : undefined;
  return { base64: base64Of(frame.bytes), json, mayWait: frame.mayWait, sides: [...sides.values()] };
}

export function unpackFrame({ base64, json = "", mayWait, sides }: PackedFrame): EncodedFrame {
  const bytes = Buffer.from(base64, "base64");
  const byHero = new Map<number, SideFrame>();
  for (const side of sides) {
    const seen = { bytes: Buffer.concat([bytes, Buffer.from(side.addition, "base64")]), json: () => side.json ?? "" };
    for (const hero of side.heroes) byHero.set(hero, seen);
  }
  const frame: EncodedFrame = { bytes, json: () => json, mayWait, seenBy: (hero) => byHero.get(hero) ?? frame };
  return frame;
}

function base64Of(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("base64");
}
