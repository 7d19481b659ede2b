// permessage-deflate (RFC 7692), for large notices and snapshots only. `ws` would keep a compressor of 256 KB for each
// socket, and run each on every message. Here there is none to keep: the messages before serve as a dictionary, since
// the client's inflater still has them. So sockets that were sent the same before share the same bytes.

import { constants, deflateRawSync } from "node:zlib";
import { DEFLATE_FROM_BYTES, levelFor } from "../packets.ts";
import type { Packet } from "../transport.ts";
import { bytesOf, deflatedFrameOf } from "./wire.ts";

/** How far back deflate can refer. */
const WINDOW_BYTES = 32_768;
/** A flush always ends in the same four bytes, which the client adds again. */
const FLUSH_MARK_BYTES = 4;
const NOTHING: Packet = { messages: [""], framed: null };

/** By the packet, by the one before it, and by the one before that. */
const frames = new WeakMap<Packet, WeakMap<Packet, WeakMap<Packet, Buffer>>>();

/** For one socket. It must be asked for exactly the packets that are written, in their order. */
export class Deflater {
  /** A lobby sends notices and snapshots by turns, so the one that is most alike is the last but one. */
  private lastButOne = NOTHING;
  private last = NOTHING;

  bytesOf(packet: Packet): Buffer {
    if (!packet.mayDeflate) {
      // A match is on, and its socket should not keep a snapshot in memory until the end.
      this.lastButOne = this.last = NOTHING;
      return bytesOf(packet);
    }
    if (messageIn(packet).length < DEFLATE_FROM_BYTES) return bytesOf(packet);
    const { lastButOne, last } = this;
    const byLast = frames.get(packet) ?? new WeakMap<Packet, WeakMap<Packet, Buffer>>();
    const byLastButOne = byLast.get(last) ?? new WeakMap<Packet, Buffer>();
    const frame = byLastButOne.get(lastButOne) ?? deflate(packet, [lastButOne, last]);
    frames.set(packet, byLast.set(last, byLastButOne.set(lastButOne, frame)));
    [this.lastButOne, this.last] = [last, packet];
    return frame;
  }
}

function messageIn({ messages }: Packet): string | Uint8Array {
  return messages[0] as string | Uint8Array;
}

function deflate(packet: Packet, before: readonly Packet[]): Buffer {
  const message = messageIn(packet);
  const dictionary = Buffer.concat(before.map((one) => Buffer.from(messageIn(one)))).subarray(-WINDOW_BYTES);
  const deflated = deflateRawSync(message, {
    level: levelFor(message),
    finishFlush: constants.Z_SYNC_FLUSH,
    dictionary,
  });
  return deflatedFrameOf(deflated.subarray(0, -FLUSH_MARK_BYTES), typeof message === "string");
}
