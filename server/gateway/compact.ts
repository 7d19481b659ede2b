import { deflateSync } from "node:zlib";
import { LAST_PIECE_OF_FRAME, LAST_PIECE_OF_TEXT, LOBBY_DIFF, PIECE } from "../../shared/protocol/compact.ts";
import { readFrame } from "../../shared/protocol/decode.ts";
import { applyFrame, isSame } from "../../shared/protocol/diff.ts";
import { encodeTick } from "../../shared/protocol/encode.ts";
import type { Notice, SessionInfo } from "../../shared/protocol/messages.ts";
import { diffSessions } from "../../shared/protocol/session-diff.ts";
import type { View } from "../../shared/rules/view.ts";
import type { EncodedFrame, SideFrame } from "../session/sides.ts";
import type { Link } from "./link.ts";
import { DEFLATE_FROM_BYTES, levelFor } from "./packets.ts";
import type { Packet } from "./transport.ts";

/** A piece takes a third of a second at 12 kbit/s, so its reader never takes a slow line for a dead one. */
const PIECE_BYTES = 512;
/** The pings between packets tell the server the same. */
const PIECES_IN_A_PACKET = 4;

/**
 * Writes the large messages of one audience for its sockets that asked for `?compact`. It remembers what each was sent
 * last, and sends only how the next differs. Sockets that had the same before share the same bytes.
 *
 * It works from the encoded frames, which are all that a node has of a session that runs elsewhere.
 */
export class CompactWriter {
  private readonly infos = new WeakMap<Link, SessionInfo>();
  /** Only of those who have had no diff since. */
  private readonly snapshots = new Map<Link, EncodedFrame>();
  /** By what is sent, and then by what its reader had before. */
  private readonly packets = new WeakMap<object, WeakMap<object, Packet[]>>();
  private readonly lobbies = new WeakMap<EncodedFrame, View | null>();

  /** The socket has left or missed something, so whatever it gets next must be whole. */
  forget(link: Link): void {
    this.infos.delete(link);
    this.snapshots.delete(link);
  }

  /** A diff has gone out, so nobody's view is that of a snapshot any more. */
  ticked(): void {
    if (this.snapshots.size > 0) this.snapshots.clear();
  }

  /** `content` is the object by which the same notice is known again. */
  sendNotice(link: Link, notice: Notice, content: object = notice): void {
    if (notice.type !== "session") {
      this.send(link, content, content, () => JSON.stringify(notice));
      return;
    }
    const before = this.infos.get(link);
    this.infos.set(link, notice);
    this.send(link, notice, before ?? this, () => JSON.stringify((before && diffSessions(before, notice)) ?? notice));
  }

  /** `seen` is the snapshot as this socket's side sees it. */
  sendSnapshot(link: Link, snapshot: EncodedFrame, seen: SideFrame): void {
    const before = this.snapshots.get(link);
    this.snapshots.set(link, snapshot);
    this.send(link, seen, before ?? this, () => (before && this.lobbyDiff(before, snapshot, seen)) ?? seen.bytes);
  }

  private send(link: Link, content: object, before: object, write: () => string | Uint8Array): void {
    const byBefore = this.packets.get(content) ?? new WeakMap<object, Packet[]>();
    const packets = byBefore.get(before) ?? packetsOf(write());
    this.packets.set(content, byBefore.set(before, packets));
    link.sendWithPings(packets);
  }

  /** Null if no diff leads from the one to the other. */
  private lobbyDiff(before: EncodedFrame, after: EncodedFrame, seen: SideFrame): Uint8Array | null {
    const from = this.lobbyIn(before);
    const to = from && this.lobbyIn(after);
    if (!from || !to) return null;
    // Other rules have another layout, which only a snapshot carries.
    if (!isSame(from.match.rules, to.match.rules)) return null;
    // A side's addition builds on no earlier one, so it follows a diff just as it does a snapshot.
    return Buffer.concat([Buffer.of(LOBBY_DIFF), encodeTick(from, to, []), seen.bytes.subarray(after.bytes.length)]);
  }

  /** The spectators' view in a snapshot, if that is at tick 0. */
  private lobbyIn(snapshot: EncodedFrame): View | null {
    if (!this.lobbies.has(snapshot)) {
      const view = applyFrame(null, readFrame(null, snapshot.bytes, null).frame);
      this.lobbies.set(snapshot, view.tick === 0 ? view : null);
    }
    return this.lobbies.get(snapshot) ?? null;
  }
}

function packetsOf(message: string | Uint8Array): Packet[] {
  if (message.length < DEFLATE_FROM_BYTES) return [{ messages: [message], framed: null }];
  const last = typeof message === "string" ? LAST_PIECE_OF_TEXT : LAST_PIECE_OF_FRAME;
  const deflated = deflateSync(message, { level: levelFor(message) });
  const pieces: Uint8Array[] = [];
  for (let at = 0; at < deflated.length; at += PIECE_BYTES) {
    const end = at + PIECE_BYTES;
    pieces.push(Buffer.concat([Buffer.of(end < deflated.length ? PIECE : last), deflated.subarray(at, end)]));
  }
  const packets: Packet[] = [];
  while (pieces.length > 0) packets.push({ messages: pieces.splice(0, PIECES_IN_A_PACKET), framed: null });
  return packets;
}
