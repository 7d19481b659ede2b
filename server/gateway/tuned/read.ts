import { isUtf8 } from "node:buffer";
import type { Duplex } from "node:stream";
import type { Reader } from "../transport.ts";

// The first byte of a whole message, and the second byte's bit for a mask (RFC 6455, 5.2).
const FINAL_TEXT = 0x81;
const FINAL_PONG = 0x8a;
const MASKED = 0x80;
/** A length of this says that the real one is in the next two bytes. */
const LONGER = 126;
const MASK_BYTES = 4;

/**
 * Reads a socket's ordinary frames, whole texts and pongs, as they leave the kernel. The way through two streams and
 * `ws` costs more than acting on an order does, and leaves garbage that outlives the young generation.
 *
 * From the first frame that is of another kind, split or invalid, all bytes go to `ws` as usual. So `ws` still handles
 * every error and close.
 */
export function readAhead(socket: Duplex, maxBytes: number, reader: Reader): void {
  if (socket.readableLength > 0) return;
  const { push } = socket;
  let hasGivenUp = false;
  socket.push = (chunk: Buffer | null) => {
    if (hasGivenUp) return push.call(socket, chunk);
    const taken = chunk ? readFrames(chunk, maxBytes, reader) : 0;
    if (taken === chunk?.length) return true;
    hasGivenUp = true;
    return push.call(socket, chunk ? chunk.subarray(taken) : null);
  };
}

/** Returns how many bytes it has read. */
function readFrames(chunk: Buffer, maxBytes: number, reader: Reader): number {
  let start = 0;
  while (start + 2 + MASK_BYTES <= chunk.length) {
    const kind = chunk[start];
    const stated = (chunk[start + 1] as number) - MASKED;
    const isLonger = kind === FINAL_TEXT && stated === LONGER;
    const bytes = isLonger ? chunk.readUInt16BE(start + 2) : stated;
    const from = start + (isLonger ? 4 : 2) + MASK_BYTES;
    if (stated < 0 || stated > LONGER || bytes > maxBytes || from + bytes > chunk.length) break;
    const text = kind === FINAL_TEXT ? textOf(chunk, from, from + bytes) : null;
    if (text !== null) reader.heard(text, bytes);
    else if (kind === FINAL_PONG && bytes === 0) reader.heardPong();
    else break;
    start = from + bytes;
  }
  return start;
}

/** Null if the bytes are not UTF-8. They are then masked again, so that `ws` can read the frame and refuse it. */
function textOf(chunk: Buffer, from: number, to: number): string | null {
  const isAscii = flipMask(chunk, from, to) < 0x80;
  if (isAscii || isUtf8(chunk.subarray(from, to))) return chunk.toString("utf8", from, to);
  flipMask(chunk, from, to);
  return null;
}

/** Takes off the mask that lies before `from`, or puts it back. Returns every bit that is set in any byte of the result. */
function flipMask(chunk: Buffer, from: number, to: number): number {
  let bits = 0;
  for (let at = from; at < to; at++) {
    const byte = (chunk[at] as number) ^ (chunk[from - MASK_BYTES + ((at - from) & 3)] as number);
    chunk[at] = byte;
    bits |= byte;
  }
  return bits;
}
