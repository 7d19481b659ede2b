import { urlOn } from "./api.ts";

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
const LONGEST_RETRY_MS = 1500;
/** After this much silence a ping is sent. If as much again brings no answer, the socket is taken for dead. */
const SILENCE_MS = 2500;

export function socketUrl(server: string, id: string): string {
  return urlOn(server, `ws/${encodeURIComponent(id)}`).href.replace(/^http/, "ws");
}

async function socketClass(): Promise<SocketClass> {
  // Node 20 has no WebSocket of its own.
  return (globalThis.WebSocket ?? (await import("ws")).default) as unknown as SocketClass;
}

/** A WebSocket that stays up: it notices a dead socket, and redials with backoff and jitter. */
export class ReconnectingSocket {
  private readonly url: string;
  private readonly protocol: string;
  private readonly listener: SocketListener;
  private socket: Socket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private heard = false;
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

  redial(): void {
    this.socket?.terminate?.();
    this.release();
    this.listener.lost();
    if (this.isClosed) return;
    const ceiling = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // The jitter keeps a restarted server from being met by all its clients at once.
    this.timer = setTimeout(() => void this.dial(), ceiling * (0.5 + Math.random() / 2));
    if (this.listener.isInBackground) (this.timer as { unref?(): void }).unref?.();
  }

  close(): void {
    this.isClosed = true;
    this.release();
  }

  private async dial(): Promise<void> {
    const WebSocketClass = await socketClass();
    if (this.isClosed) return;
    const socket = new WebSocketClass(this.url, this.protocol);
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.redial();
    // Node 22's WebSocket reports a refused connection with an error and no close.
    socket.onerror = () => this.redial();
    socket.onmessage = ({ data }) => {
      this.heard = true;
      this.listener.received(typeof data === "string" ? data : new Uint8Array(data));
    };
    this.watchForSilence(false);
  }

  /** Counts checks, not elapsed time: a background tab runs timers late, and must still get to ping before it gives up. */
  private watchForSilence(hasPinged: boolean): void {
    this.heard = false;
    this.timer = setTimeout(() => {
      if (this.heard) return this.watchForSilence(false);
      if (hasPinged) return this.redial();
      this.send('{"type":"ping"}');
      this.watchForSilence(true);
    }, SILENCE_MS);
  }

  private release(): void {
    clearTimeout(this.timer);
    const { socket } = this;
    this.socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    // `ws` throws an error that has no listener.
    socket.onerror = () => {};
    socket.close(NORMAL_CLOSURE);
  }
}
