import { WebSocket } from "ws";
import type { Traffic } from "../monitoring/metrics.ts";
import type { Reader, Transport } from "./transport.ts";

/** Uses nothing but the public API of `ws`. */
export function wsTransport(traffic: Traffic): Transport {
  return {
    connect(webSocket, socket, reader) {
      listen(webSocket, reader);
      return {
        send({ messages }, withPing) {
          if (webSocket.readyState !== WebSocket.OPEN) return true;
          // Corked, so that a packet is one write to the kernel.
          socket.cork();
          for (const message of messages) {
            traffic.bytesSent += Buffer.byteLength(message);
            webSocket.send(message);
          }
          if (withPing) webSocket.ping();
          socket.uncork();
          return !socket.writableNeedDrain;
        },
        ping() {
          if (webSocket.readyState === WebSocket.OPEN) webSocket.ping();
        },
      };
    },
  };
}

export function listen(webSocket: WebSocket, reader: Reader): void {
  webSocket.on("message", (data: Buffer, isBinary) => reader.heard(isBinary ? null : data.toString(), data.length));
  webSocket.on("ping", () => reader.heardPing());
  webSocket.on("pong", () => reader.heardPong());
}
