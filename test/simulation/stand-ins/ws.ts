import { EventEmitter } from "node:events";
import { current, Wire } from "../timeline.ts";

const [CONNECTING, OPEN, CLOSING, CLOSED] = [0, 1, 2, 3];

/** The server's end of a TCP connection from a browser, and the way back. */
class Line extends EventEmitter {
  remoteAddress = "127.0.0.1";
  writableLength = 0;
  isSilent = false;
  destroyed = false;
  webSocket = null;

  constructor(browserSocket, player, node) {
    super();
    Object.assign(this, { browserSocket, node, up: new Wire(node), down: new Wire(player) });
    node.lines.add(this);
  }

  toServer(act) {
    if (!this.isSilent) this.up.send(() => this.destroyed || act());
  }

  toBrowser(act) {
    if (!this.isSilent) this.down.send(() => this.browserSocket.readyState === CLOSED || act(this.browserSocket));
  }

  /** The server has answered a handshake with this text. */
  end(response, ended) {
    const owner = /^tilefray-node: (.*)\r$/m.exec(response)?.[1];
    this.toBrowser((socket) => (owner ? socket.redirect(owner) : socket.closed()));
    this.isSilent = true;
    ended();
  }

  cork() {}

  uncork() {}

  destroy() {
    if (this.destroyed) return;
    this.destroyed = true;
    this.node.lines.delete(this);
    this.toBrowser((socket) => socket.closed());
    if (this.webSocket) this.webSocket.readyState = CLOSING;
    this.node.after(0, () => this.emit("close"));
  }
}

export class WebSocket extends EventEmitter {
  static OPEN = OPEN;
  static CLOSED = CLOSED;
  readyState = OPEN;

  constructor(line, protocol) {
    super();
    Object.assign(this, { line, protocol });
    line.webSocket = this;
    line.on("close", () => {
      this.readyState = CLOSED;
      this.emit("close");
    });
  }

  send(message) {
    this.line.toBrowser((socket) => socket.received(message));
  }

  ping() {
    this.line.toBrowser(() => this.line.toServer(() => this.emit("pong")));
  }

  close() {
    if (this.readyState !== OPEN) return;
    this.readyState = CLOSING;
    this.line.toBrowser((socket) => socket.closed());
  }

  terminate() {
    this.line.destroy();
  }
}

export class WebSocketServer {
  clients = new Set();
  emptied = null;

  handleUpgrade({ headers }, line, _head, accept) {
    if (line.destroyed || this.emptied) return line.destroy();
    const webSocket = new WebSocket(line, headers["sec-websocket-protocol"]);
    this.clients.add(webSocket);
    webSocket.on("close", () => this.clients.delete(webSocket) && this.clients.size === 0 && this.emptied?.());
    line.toBrowser((socket) => socket.opened());
    accept(webSocket);
    line.node.cluster.cue("accepts", line.node);
  }

  close(emptied) {
    this.emptied = emptied;
    if (this.clients.size === 0) emptied();
  }
}

let isDelivering = false;

/** Hands the library a message, at which it must not give its socket up. */
export function deliver(act) {
  isDelivering = true;
  try {
    act();
  } finally {
    isDelivering = false;
  }
}

/** A browser's WebSocket, through a balancer that picks any node whose port is open, and may follow a redirect. */
export class BrowserSocket {
  readyState = CONNECTING;

  constructor(url, protocol) {
    const { timeline } = current;
    const player = timeline.actor;
    Object.assign(this, { timeline, player, url, protocol });
    this.dial(player.nextNodes.shift() ?? player.cluster.pickNode(), player.cluster.redirects ? "any" : undefined);
  }

  redirect(name) {
    const { cluster } = this.player;
    this.timeline.count("redirects");
    const owner = cluster.nodes.find((node) => node.isListening && node.name.replace(" ", "") === name);
    this.dial(owner ?? cluster.pickNode(), name);
  }

  dial(node, meantFor) {
    const { timeline, player, url, protocol } = this;
    timeline.trace(() => `dials ${node?.name ?? "in vain"}`);
    if (!node) {
      player.after(5, () => this.closed());
      return;
    }
    const line = new Line(this, player, node);
    this.line = player.line = line;
    const { pathname, search } = new URL(url);
    const headers = { "sec-websocket-protocol": protocol, "tilefray-node": meantFor };
    const request = { url: pathname + search, headers, socket: line };
    line.toServer(() => node.server.emit("upgrade", request, line));
  }

  opened() {
    this.readyState = OPEN;
    this.onopen?.();
  }

  received(message) {
    const isText = typeof message === "string";
    this.timeline.trace(() => `hears ${isText ? message.slice(0, 150) : `a frame of ${message.length} bytes`}`);
    deliver(() => this.onmessage?.({ data: isText ? message : Uint8Array.from(message).buffer }));
  }

  closed() {
    const { onclose } = this;
    this.timeline.trace(() => "loses its socket");
    this.close();
    onclose?.();
  }

  send(text) {
    this.timeline.trace(() => `sends ${text}`);
    this.line.toServer(() => this.line.webSocket.emit("message", Buffer.from(text), false));
  }

  close() {
    if (this.readyState === CLOSED) return;
    this.readyState = CLOSED;
    this.line?.toServer(() => this.line.destroy());
  }

  /** The library does this to a socket that is silent, or whose frames do not fit its view. */
  terminate() {
    if (isDelivering && this.readyState === OPEN)
      this.timeline.fail(`${this.timeline.actor.name} got a frame that does not fit its view`);
  }
}
