import { urlOn } from "./api.ts";
import { inboxOf } from "./inbox.ts";

/** What browsers' WebSocket and the `ws` package have in common. */
interface Socket {
  binaryType: string;
  readyState: number;
  onopen: (() => void) | null;
  onmessage: ((event: { data: string | ArrayBuffer }) => void) | null;
  onclose: (() => void) | null;
  onerror: (() => void) | null;
  send(text: string): void;
  close(code: number): void;
  terminate?(): void;
}

type SocketClass = new (url: string, protocol: string) => Socket;

export interface SocketListener {
  /** In Node, the wait for the next dial then keeps no process from ending. */
  isInBackground?: boolean;
  opened(): void;
  received(data: string | Uint8Array): void;
  /** The socket is gone. Another is dialled, unless the listener calls `close`. */
  lost(): void;
}

const OPEN = 1;
const NORMAL_CLOSURE = 1000;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 1000;
/** Silence is counted in checks, and not in time: a background tab runs timers late, and must still get to ping. */
const CHECK_MS = 500;
/** After so many silent checks a ping is sent, then a spare socket is dialled, and then the socket is taken for dead. */
const PING_AT = 4;
const SPARE_AT = 6;
const DEAD_AT = 11;
const MOST_PATIENCE = 9;

export function socketUrl(server: string, id: string): string {
  return urlOn(server, `ws/${encodeURIComponent(id)}`).href.replace(/^http/, "ws");
}

async function socketClass(): Promise<SocketClass> {
  // Node 20 has no WebSocket of its own.
  return (globalThis.WebSocket ?? (await import("ws")).default) as unknown as SocketClass;
}

/**
 * A WebSocket that stays up: it notices a dead socket, and redials with backoff and jitter.
 *
 * Silence may be a stall, which ends by itself, or a change of network, which no old socket outlives. So a spare is
 * dialled beside the silent socket, and the one that answers first is kept.
 */
export class ReconnectingSocket {
  private readonly url: string;
  private readonly protocol: string;
  private readonly listener: SocketListener;
  private socket: Socket | null = null;
  /** One at most, because a browser holds a second dial back until the first has ended. */
  private dialling: Socket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** How many sockets have been lost since a greeting was accepted. */
  private failures = 0;
  private silentChecks = 0;
  private dialChecks = 0;
  /** How many checks a dial may outlast. One that began during an outage may hang for long after it. */
  private patience = MOST_PATIENCE;
  private isClosed = false;

  constructor(url: string, protocol: string, listener: SocketListener) {
    this.url = url;
    this.protocol = protocol;
    this.listener = listener;
    void this.dial();
  }

  /** Drops the message while the socket is down, since an order that arrives late would surprise the player. */
  send(text: string): void {
    if (this.socket?.readyState === OPEN) this.socket.send(text);
  }

  /** Call it once the server has accepted the greeting. A socket that opens and is then refused must still back off. */
  resetBackoff(): void {
    this.failures = 0;
  }

  /** A dial that has hung has waited enough, and is followed `atOnce`. */
  redial(atOnce = false): void {
    this.socket?.terminate?.();
    this.release();
    this.listener.lost();
    if (this.isClosed) return;
    const ceiling = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // The jitter keeps a restarted server from being met by all its clients at once.
    this.timer = setTimeout(() => void this.dial(), atOnce ? 0 : ceiling * (0.5 + Math.random() / 2));
    if (this.listener.isInBackground) (this.timer as { unref?(): void }).unref?.();
  }

  close(): void {
    this.isClosed = true;
    this.release();
  }

  private async dial(): Promise<void> {
    const WebSocketClass = await socketClass();
    if (this.isClosed) return;
    this.dropDial();
    const socket = new WebSocketClass(this.url, this.protocol);
    this.dialling = socket;
    this.dialChecks = 0;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.adopt(socket);
    // Node 22's WebSocket reports a refused connection with an error and no close.
    socket.onclose = socket.onerror = () => (this.socket ? this.dropDial() : this.redial());
    this.checkLater();
  }

  private adopt(socket: Socket): void {
    this.dialling = null;
    // A spare has won. The next check takes the place of the dial that this plans.
    if (this.socket) this.redial();
    this.socket = socket;
    if (this.isClosed) {
      this.release();
      return;
    }
    this.checkLater();
    this.silentChecks = 0;
    // The next dial may take twice as long as this one did, and a second in any case.
    this.patience = 2 * this.dialChecks + 1;
    const lose = (): unknown => this.socket === socket && this.redial();
    const { inTurn, take } = inboxOf((message) => this.socket === socket && this.listener.received(message), lose);
    socket.onclose = socket.onerror = () => inTurn(lose);
    socket.onmessage = ({ data }) => {
      this.silentChecks = 0;
      this.dropDial();
      inTurn(() => take(data));
    };
    this.listener.opened();
  }

  private checkLater(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(), CHECK_MS);
  }

  private check(): void {
    this.checkLater();
    if (this.dialling && ++this.dialChecks > this.patience) {
      // The network may have become slower, so each few dials get longer.
      this.patience = Math.min(MOST_PATIENCE, this.patience + 0.25);
      this.dropDial();
      if (!this.socket) this.redial(true);
    }
    if (!this.socket) return;
    if (++this.silentChecks === PING_AT) this.send('{"type":"ping"}');
    if (this.silentChecks >= DEAD_AT) this.redial(true);
    // A new socket that still waits for its snapshot gets no rival, which would only wait as long.
    else if (this.silentChecks >= SPARE_AT && !this.dialling && !this.failures) void this.dial();
  }

  private dropDial(): void {
    hangUp(this.dialling);
    this.dialling = null;
  }

  private release(): void {
    clearTimeout(this.timer);
    this.dropDial();
    hangUp(this.socket);
    this.socket = null;
  }
}

function hangUp(socket: Socket | null): void {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  // `ws` throws an error that has no listener.
  socket.onerror = () => {};
  socket.close(NORMAL_CLOSURE);
}
