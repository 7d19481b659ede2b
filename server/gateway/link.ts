import type { Duplex } from "node:stream";
import { WebSocket } from "ws";
import { PIECE } from "../../shared/protocol/compact.ts";
import { type ClientMessage, type ErrorCode, JSON_PROTOCOL, type Notice } from "../../shared/protocol/messages.ts";
import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import { TokenBucket } from "../fairness/token-bucket.ts";
import { limitNote } from "../limits.ts";
import type { DropReason } from "../monitoring/metrics.ts";
import { errorMessage } from "../session/refusal.ts";
import { PacedReader } from "./paced-reader.ts";
import { noticePacket } from "./packets.ts";
import type { Channel, Packet, Reader, Transport } from "./transport.ts";
import { readMessage } from "./validate.ts";

export const CLOSE = { normal: 1000, refused: 1008, tooLarge: 1009, restarting: 1012 } as const;

/** A longer message takes longer to check, so it counts as several. */
const BYTES_PER_MESSAGE = 512;
/** A socket that goes on sending this many messages past its limit is not listening to errors. */
const FLOOD_MESSAGES = 2000;
/** How long a closing socket has to read what is still unsent, before it is cut off. */
const CLOSE_WAIT_MS = 1000;
/** The library looks for another socket when a ping goes unanswered for a second. */
const SIGN_OF_LIFE_MS = 500;

/** Who is at the other end. */
export interface Caller {
  address: string;
  asksForCompact: boolean;
  /** The node that its proxy wanted. Null if dialling again would bring it no nearer to its session. */
  meantFor: string | null;
}

/** `ws` closes on an oversized message by itself. This emits an event just before, so the client can be told why. */
export class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    if (code === CLOSE.tooLarge) this.emit("oversized");
    super.close(code, reason);
  }
}

export interface LinkListener {
  received(message: ClientMessage): void;
  /** The socket had fallen behind and missed some writes, and is now ready for more. */
  caughtUp(): void;
  closed(): void;
}

/** One socket and its limits. Incoming messages are validated and rate-limited, and outgoing ones cannot pile up. */
export class Link implements Reader {
  readonly wantsJson: boolean;
  readonly wantsCompact: boolean;
  readonly address: string;
  readonly meantFor: string | null;
  readonly reader: PacedReader;
  listener: LinkListener | null = null;
  private readonly webSocket: WebSocket;
  private readonly socket: Duplex;
  private readonly channel: Channel;
  private readonly context: Context;
  private readonly messages: TokenBucket;
  private excess = 0;
  private needsPing = false;
  private owesPong = false;
  /** The pongs that `sendWithPings` has asked for. They do not count against the client's limit. */
  private freePongs = 0;
  private cancelSignsOfLife: Cancel | undefined;
  private waits = 0;
  private isBehind = false;
  private wasBehind = false;
  private hasMissed = false;
  private isCorked = false;
  private cancelCloseWait: Cancel | undefined;

  constructor(webSocket: WebSocket, socket: Duplex, caller: Caller, transport: Transport, context: Context) {
    const { address } = caller;
    const { limits, clock, metrics, pacer } = context;
    this.webSocket = webSocket;
    this.socket = socket;
    this.address = address;
    this.meantFor = caller.meantFor;
    this.context = context;
    this.wantsJson = webSocket.protocol === JSON_PROTOCOL;
    this.wantsCompact = caller.asksForCompact && !this.wantsJson;
    this.messages = new TokenBucket(limits.messagesPerSecond, 2 * limits.messagesPerSecond, clock.now());
    this.channel = transport.connect(webSocket, socket, this);
    this.reader = new PacedReader(socket, pacer, address);
    webSocket.on("oversized", () => {
      this.notify(errorMessage("too-large", `A message has too many bytes. ${limitNote(limits, "maxMessageBytes")}`));
    });
    // `ws` has already begun to close the socket, with the code that names the fault.
    webSocket.on("error", () => {
      metrics.droppedClients.inc({ reason: "bad-frame" });
      this.close(CLOSE.refused);
    });
    webSocket.on("close", () => {
      this.cancelCloseWait?.();
      this.release();
    });
  }

  /** A socket that is behind is sent nothing, and its listener is told once it has caught up. */
  send(packet: Packet): void {
    this.hasMissed ||= this.isBehind;
    if (this.isBehind) return;
    const withPing = this.needsPing;
    this.needsPing = false;
    const isTaken = this.channel.send(packet, withPing);
    if (isTaken || this.socket.writableLength <= this.context.limits.maxBacklogBytes) return;
    this.isBehind = true;
    this.socket.once("drain", () => {
      this.context.pacer.run(this.address, () => {
        const { hasMissed } = this;
        this.isBehind = this.wasBehind = this.hasMissed = false;
        if (hasMissed) this.listener?.caughtUp();
      });
    });
  }

  /**
   * Sends the packets of one message, all or none. On a slow line the heartbeat's ping may wait behind them for too
   * long, so there is a ping between each two, whose pong shows that the client is still reading.
   */
  sendWithPings(packets: readonly Packet[]): void {
    for (const packet of this.isBehind ? [] : packets.slice(0, -1)) {
      this.freePongs++;
      this.channel.send(packet, true);
    }
    this.send(packets.at(-1) as Packet);
  }

  /**
   * The client's messages must wait for the server, until the returned function is called. Its pings wait too, so it
   * is shown in another way that the line is not dead.
   */
  keepWaiting(): Cancel {
    if (this.waits++ === 0 && this.wantsCompact && this.listener) {
      const sign = (): void => this.send({ messages: [Uint8Array.of(PIECE)], framed: null });
      this.cancelSignsOfLife = every(this.context.clock, SIGN_OF_LIFE_MS, sign);
    }
    return () => {
      if (--this.waits === 0) this.cancelSignsOfLife?.();
    };
  }

  /** Keeps what is sent from now on in memory. Returns the work of writing it, or null if that is already to come. */
  cork(): (() => void) | null {
    if (this.isCorked) return null;
    this.isCorked = true;
    this.socket.cork();
    return () => {
      this.isCorked = false;
      this.socket.uncork();
    };
  }

  notify(notice: Notice): void {
    this.send(noticePacket(notice));
  }

  /** Tells the client why, and closes. */
  refuse(code: ErrorCode, message: string): void {
    // Sent even to a socket that is behind: without the reason, its client would dial again.
    this.isBehind = false;
    this.notify(errorMessage(code, message));
    this.close(CLOSE.refused, code);
  }

  askToRedial(reason: string): void {
    this.notify({ type: "restarting" });
    this.close(CLOSE.restarting, reason);
  }

  close(code: number, reason?: string): void {
    this.webSocket.close(code, reason);
    if (this.webSocket.readyState !== WebSocket.CLOSED) {
      this.cancelCloseWait ??= this.context.clock.after(CLOSE_WAIT_MS, () => this.webSocket.terminate());
    }
    this.release();
  }

  /** A ping queues behind every frame before it, so its pong also shows that the client is reading them. */
  heartbeat(): void {
    // While the client waits for the server, its pong may lie unread.
    if ((this.owesPong && this.waits === 0) || this.wasBehind) {
      this.giveUp(this.isBehind ? "slow" : "silent");
      return;
    }
    this.owesPong = true;
    this.wasBehind = this.isBehind;
    this.needsPing = true;
  }

  /** A ping goes out with the next frame, which saves a write. If no frame has come since the heartbeat, this sends it. */
  pingNow(): void {
    if (this.needsPing) this.channel.ping();
    this.needsPing = false;
  }

  heardPing(): void {
    this.pace();
  }

  heardPong(): void {
    this.owesPong = false;
    if (this.freePongs > 0) this.freePongs--;
    else this.pace();
  }

  private giveUp(reason: DropReason): void {
    this.context.metrics.droppedClients.inc({ reason });
    this.webSocket.terminate();
    this.release();
  }

  /** Drops the listener, because `ws` can still deliver messages after a close. */
  private release(): void {
    const { listener } = this;
    this.listener = null;
    this.cancelSignsOfLife?.();
    listener?.closed();
  }

  heard(text: string | null, bytes: number): void {
    if (!this.listener || !this.pace(Math.ceil(bytes / BYTES_PER_MESSAGE) || 1)) return;
    const message = text === null ? "A message must be JSON text, not binary." : readMessage(text);
    if (typeof message === "string") {
      this.notify(errorMessage("bad-message", message));
      return;
    }
    // On a slow uplink the pong waits behind the rest of the file.
    if (message.type === "upload") this.owesPong = false;
    this.listener.received(message);
  }

  /** Whether one more message is within the limit. A flood gets one error, not one for each message. */
  private pace(cost = 1): boolean {
    const { clock, limits, metrics } = this.context;
    const nowMs = clock.now();
    if (this.excess > 0 && this.messages.isFull(nowMs)) this.excess = 0;
    if (this.messages.spend(nowMs, cost)) return true;
    const complaint = `Too many messages in a second. ${limitNote(limits, "messagesPerSecond")}`;
    if (++this.excess === 1) this.notify(errorMessage("rate-limit", complaint));
    if (this.excess === FLOOD_MESSAGES) {
      metrics.droppedClients.inc({ reason: "flood" });
      this.refuse("rate-limit", complaint);
    }
    return false;
  }
}
