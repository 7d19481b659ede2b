import { writeSync } from "node:fs";
import type { Duplex } from "node:stream";

/** Like `socket.write`: false means that the socket would rather have no more for now. */
export type Write = (bytes: Buffer) => boolean;

/**
 * Hands bytes straight to the kernel while the socket has nothing queued, which is nearly always. A stream's
 * bookkeeping costs more than a tick's few bytes are worth. Whatever the kernel does not take goes the usual way.
 */
export function writerOf(socket: Duplex): Write {
  // Node does not publish a socket's descriptor, and on Windows there is none.
  const fd = (socket as { _handle?: { fd?: number } })._handle?.fd ?? -1;
  if (fd < 0 || "encrypted" in socket) return (bytes) => socket.write(bytes);
  return (bytes) => {
    // Once the socket is no longer writable, its descriptor may belong to somebody else.
    if (!socket.writable || socket.writableLength > 0 || socket.writableCorked > 0) return socket.write(bytes);
    const taken = offer(fd, bytes);
    return taken === bytes.length || socket.write(bytes.subarray(taken));
  };
}

function offer(fd: number, bytes: Buffer): number {
  try {
    return writeSync(fd, bytes, 0, bytes.length);
  } catch {
    // The kernel's buffer is full, or the peer has gone. The stream knows what to do about either.
    return 0;
  }
}
