import type { Duplex } from "node:stream";
import type { Pacer } from "../fairness/pacer.ts";

/** Even if it is all tiny messages or requests, so much takes only a few milliseconds. One read can bring 64 KB. */
const PIECE_BYTES = 2048;

/**
 * Passes what a socket reads through the pacer, a piece at a time. While a piece waits the socket reads no more, so a
 * flood stays in the kernel and slows its sender. It stands in front of whatever reads the socket already.
 */
export class PacedReader {
  private readonly socket: Duplex;
  private readonly pacer: Pacer;
  private readonly address: string;
  private readonly push: Duplex["push"];
  private readonly read: Duplex["_read"];
  /** Null is the end of the stream. */
  private readonly chunks: (Buffer | null)[] = [];
  private isDeferred = false;
  private isPaused = false;
  private wantsMore = true;

  constructor(socket: Duplex, pacer: Pacer, address: string) {
    this.socket = socket;
    this.pacer = pacer;
    this.address = address;
    this.push = socket.push;
    this.read = socket._read;
    // As with any stream, the socket stops reading when `push` returns false, and goes on when `_read` is called.
    socket.push = (chunk: Buffer | null) => {
      if (this.passAtOnce(chunk)) return this.wantsMore;
      this.chunks.push(chunk);
      return this.passAll();
    };
    socket._read = (size) => {
      if (this.chunks.length === 0) this.read.call(socket, size);
    };
  }

  pause(): void {
    this.isPaused = true;
  }

  resume(): void {
    this.isPaused = false;
    if (this.chunks.length > 0) this.carryOn();
  }

  private carryOn(): void {
    if (this.passAll() && !this.socket.destroyed) this.read.call(this.socket, 0);
  }

  /** Nearly every chunk is one small message with nothing ahead of it. Returns whether this was, and has been passed. */
  private passAtOnce(chunk: Buffer | null): boolean {
    if (this.isDeferred || this.isPaused || !chunk || chunk.length > PIECE_BYTES) return false;
    return this.chunks.length === 0 && this.pacer.tryNow(() => this.pass(chunk));
  }

  /** Returns whether the socket may read on. */
  private passAll(): boolean {
    while (this.chunks.length > 0) {
      if (this.isDeferred || this.isPaused) return false;
      if (!this.pacer.tryNow(() => this.passPiece())) this.defer();
    }
    return this.wantsMore;
  }

  /** A turn is one piece, so that the other sockets of the same address soon have theirs. */
  private defer(): void {
    this.isDeferred = true;
    this.pacer.defer(this.address, () => {
      if (!this.isPaused) this.passPiece();
      this.isDeferred = false;
      if (this.chunks.length > 0 && !this.isPaused) this.defer();
      else this.carryOn();
    });
  }

  private passPiece(): void {
    const { chunks } = this;
    let piece = chunks.shift() as Buffer | null;
    if (piece && piece.length > PIECE_BYTES) {
      chunks.unshift(piece.subarray(PIECE_BYTES));
      piece = piece.subarray(0, PIECE_BYTES);
    }
    if (!this.socket.destroyed) this.pass(piece);
  }

  private pass(piece: Buffer | null): void {
    this.wantsMore = this.push.call(this.socket, piece);
  }
}
