import { writeSync } from "node:fs";
import type { Duplex } from "node:stream";

const NONE = -1;

/**
 * Hands bytes straight to the kernel while the socket has nothing queued, which is nearly always. A stream's
 * bookkeeping costs more than a tick's few bytes are worth. Whatever the kernel does not take goes the usual way.
 */
export class DirectWriter {
  private readonly socket: Duplex;
  /** Kept here, because asking the socket at every write misses the CPU's caches several times over. */
  private fd = NONE;

  constructor(socket: Duplex) {
    this.socket = socket;
    // After any of these the descriptor is looked up again: the stream may hold bytes that must go first, or be closed.
    socket.write = this.forgetting(socket.write);
    socket.cork = this.forgetting(socket.cork);
    socket.end = this.forgetting(socket.end);
    socket.destroy = this.forgetting(socket.destroy);
  }

  /** Whether nothing has happened to the socket since it last took a write whole. */
  get isClear(): boolean {
    return this.fd !== NONE;
  }

  /** Like `socket.write`: false means that the socket would rather have no more for now. */
  write(bytes: Buffer): boolean {
    if (this.fd === NONE) this.fd = idleDescriptor(this.socket);
    const taken = this.fd === NONE ? 0 : offer(this.fd, bytes);
    return taken === bytes.length || this.socket.write(bytes.subarray(taken));
  }

  private forgetting<Method extends (...given: never[]) => unknown>(method: Method): Method {
    return ((...given) => {
      this.fd = NONE;
      return method.apply(this.socket, given);
    }) as Method;
  }
}

function idleDescriptor(socket: Duplex): number {
  if (!socket.writable || socket.writableLength > 0 || socket.writableCorked > 0 || "encrypted" in socket) return NONE;
  // Node does not publish a socket's descriptor, and on Windows there is none.
  return Math.max(NONE, (socket as { _handle?: { fd?: number } })._handle?.fd ?? NONE);
}

function offer(fd: number, bytes: Buffer): number {
  try {
    return writeSync(fd, bytes, 0, bytes.length);
  } catch {
    // The kernel's buffer is full, or the peer has gone. The stream knows what to do about either.
    return 0;
  }
}
