import { isUtf8 } from "node:buffer";
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { Reader } from "../transport.ts";

// The bits of a frame's first two bytes (RFC 6455, 5.2).
const FINAL = 0x80;
const CONTROL = 0x08;
const FINAL_TEXT = 0x81;
const FINAL_PONG = 0x8a;
const MASKED = 0x80;
/** A length of this says that the real one is in the next two bytes. One more says that it is in the next eight. */
const LONGER = 126;
const MASK_BYTES = 4;

/**
 * Reads a socket's ordinary frames, whole texts and pongs, as they leave the kernel. The way through two streams and
 * `ws` costs more than acting on an order does, and leaves garbage that outlives the young generation.
 *
 * Any frame of another kind goes to `ws`, which so still handles every ping, fragment, error and close.
 */
export function readAhead(webSocket: WebSocket, socket: Duplex, maxBytes: number, reader: Reader): void {
  // A client that did not wait for the handshake's answer has left `ws` in the middle of a frame, for all we know.
  if (socket.readableLength > 0) return;
  const { push } = socket;
  let unread: Buffer | null = null;
  let isInFragments = false;
  // Nothing may overtake what `ws` has yet to deliver. A frame that ends the socket is never delivered.
  let undelivered = 0;
  const delivered = (): number => undelivered--;
  for (const event of ["message", "ping", "pong"]) webSocket.on(event, delivered);

  function passOn(frame: Buffer): boolean {
    const kind = frame[0] as number;
    if (!(kind & CONTROL)) isInFragments = !(kind & FINAL);
    if (kind & (CONTROL | FINAL)) undelivered++;
    return push.call(socket, frame);
  }

  socket.push = (chunk: Buffer | null) => {
    const bytes = unread ? Buffer.concat(chunk ? [unread, chunk] : [unread]) : chunk;
    let wantsMore = true;
    let start = 0;
    while (bytes && start < bytes.length) {
      const end = frameEnd(bytes, start, maxBytes);
      if (end > bytes.length) break;
      if (undelivered > 0 || isInFragments || !readFrame(bytes, start, end, maxBytes, reader)) {
        wantsMore = passOn(bytes.subarray(start, end));
      }
      start = end;
    }
    unread = bytes && start < bytes.length ? bytes.subarray(start) : null;
    if (chunk) return wantsMore;
    if (unread) push.call(socket, unread);
    return push.call(socket, null);
  };
}

/** Of a header, without its mask. */
function headerBytes(second: number): number {
  const stated = second & ~MASKED;
  return stated < LONGER ? 2 : stated === LONGER ? 4 : 10;
}

function payloadBytes(bytes: Buffer, start: number): number {
  const stated = (bytes[start + 1] as number) & ~MASKED;
  if (stated < LONGER) return stated;
  return stated === LONGER ? bytes.readUInt16BE(start + 2) : Number(bytes.readBigUInt64BE(start + 2));
}

/** Where the frame at `start` ends, which may be beyond the bytes. One that `ws` will refuse is not waited for. */
function frameEnd(bytes: Buffer, start: number, maxBytes: number): number {
  const second = bytes[start + 1] ?? 0;
  const headerEnd = start + headerBytes(second);
  if (headerEnd > bytes.length) return headerEnd;
  const length = payloadBytes(bytes, start);
  return second & MASKED && length <= Math.max(maxBytes, LONGER) ? headerEnd + MASK_BYTES + length : bytes.length;
}

/** Returns whether the frame was an ordinary one, and so has been read. */
function readFrame(bytes: Buffer, start: number, end: number, maxBytes: number, reader: Reader): boolean {
  const second = bytes[start + 1] as number;
  const length = payloadBytes(bytes, start);
  if (!(second & MASKED) || length > maxBytes) return false;
  const text = bytes[start] === FINAL_TEXT ? textOf(bytes, end - length, end) : null;
  if (text !== null) reader.heard(text, length);
  else if (bytes[start] === FINAL_PONG && second === MASKED) reader.heardPong();
  else return false;
  return true;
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
