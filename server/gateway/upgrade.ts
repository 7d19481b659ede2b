import { IncomingMessage } from "node:http";

/**
 * Node hands every request that offers an upgrade to the `upgrade` listener, with its body unread: also the `h2c` of
 * `curl --http2` and of Java's client. It goes by this property, so a server that makes its requests from this class
 * declines all offers but a WebSocket's, and answers them as usual.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  /** Only declared: the base class sets it, before a field of this class would be made. */
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    if (!this.offersUpgrade) return false;
    // Node counts a CONNECT as an upgrade, and closes it because nothing listens for one.
    return this.method === "CONNECT" || (this.method === "GET" && this.headers.upgrade?.toLowerCase() === "websocket");
  }

  set upgrade(isOffered: boolean) {
    this.offersUpgrade = isOffered;
  }
}
