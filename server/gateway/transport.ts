import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";

/** Messages that go out together. One packet may be sent to thousands of sockets, so they must never be changed. */
export interface Packet {
  /** A string is a text message, and bytes are a binary one. */
  readonly messages: readonly (string | Uint8Array)[];
  /** A transport that builds WebSocket frames itself keeps them here, to build them only once. */
  framed: Buffer | null;
  /** It is one notice or snapshot. Diffs are too many to be deflated. */
  readonly mayDeflate?: boolean;
}

/** Takes what arrives on one socket. */
export interface Reader {
  /** A binary message has no text. */
  heard(text: string | null, bytes: number): void;
  heardPing(): void;
  heardPong(): void;
}

/** Sends on one socket. Once that has begun to close, nothing more is sent. */
export interface Channel {
  /** Like a stream's `write`, this returns false if the socket is backed up, and the socket then emits `drain`. */
  send(packet: Packet, withPing: boolean): boolean;
  ping(): void;
}

/** How messages get to and from open sockets. Handshakes, errors and closing are always left to `ws`. */
export interface Transport {
  /** Whether it makes use of permessage-deflate, on a socket that has agreed to it. */
  readonly deflates?: boolean;
  connect(webSocket: WebSocket, socket: Duplex, reader: Reader): Channel;
  /** A connection or an HTTP request has come in. */
  heardCall?(): void;
}
