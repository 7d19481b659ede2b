import type { Duplex } from "node:stream";
import { WebSocket } from "ws";
import type { Traffic } from "../../monitoring/metrics.ts";
import type { Channel, Packet, Reader, Transport } from "../transport.ts";
import { listen } from "../ws-transport.ts";
import { Deflater } from "./deflate.ts";
import type { Doze } from "./doze.ts";
import { readAhead } from "./read.ts";
import { bytesOf, PING } from "./wire.ts";
import { DirectWriter } from "./write.ts";

/** Reads and writes ordinary frames itself, and sleeps between reads. docs/reference/performance.md shows why. */
export function tunedTransport(traffic: Traffic, maxMessageBytes: number, doze: Doze): Transport {
  return {
    deflates: true,
    connect(webSocket, socket, reader) {
      const channel = new TunedChannel(webSocket, socket, reader, traffic, doze);
      readAhead(webSocket, socket, maxMessageBytes, channel);
      listen(webSocket, channel);
      return channel;
    },
    heardCall: () => doze.heardCall(),
  };
}

/** Incoming messages pass through here too, to be counted: the server dozes only when it is busy. */
class TunedChannel implements Channel, Reader {
  private readonly webSocket: WebSocket;
  private readonly writer: DirectWriter;
  private readonly deflater: Deflater | null;
  private readonly reader: Reader;
  private readonly traffic: Traffic;
  private readonly doze: Doze;

  constructor(webSocket: WebSocket, socket: Duplex, reader: Reader, traffic: Traffic, doze: Doze) {
    this.webSocket = webSocket;
    this.writer = new DirectWriter(socket);
    this.deflater = webSocket.extensions ? new Deflater() : null;
    this.reader = reader;
    this.traffic = traffic;
    this.doze = doze;
  }

  send(packet: Packet, withPing: boolean): boolean {
    if (!this.isOpen) return true;
    const bytes = this.deflater ? this.deflater.bytesOf(packet) : bytesOf(packet);
    this.traffic.bytesSent += bytes.length;
    return this.writer.write(withPing ? Buffer.concat([bytes, PING]) : bytes);
  }

  ping(): void {
    if (this.isOpen) this.writer.write(PING);
  }

  heard(text: string | null, bytes: number): void {
    this.doze.heardMessage();
    this.reader.heard(text, bytes);
  }

  heardPing(): void {
    this.doze.heardMessage();
    this.reader.heardPing();
  }

  heardPong(): void {
    this.doze.heardMessage();
    this.reader.heardPong();
  }

  /** Closing always writes to the socket or ends it. So a clear writer proves it open, without a slow look at `ws`. */
  private get isOpen(): boolean {
    return this.writer.isClear || this.webSocket.readyState === WebSocket.OPEN;
  }
}
