import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { nanoid } from "nanoid";
import { type WebSocket, WebSocketServer } from "ws";
import { COMPACT_QUERY } from "../../shared/protocol/compact.ts";
import {
  type Announcement,
  BINARY_PROTOCOL,
  type ErrorMessage,
  JSON_PROTOCOL,
} from "../../shared/protocol/messages.ts";
import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import { ByteBudget } from "../fairness/byte-budget.ts";
import type { FairQueue } from "../fairness/fair-queue.ts";
import { TokenBuckets } from "../fairness/token-bucket.ts";
import { limitNote } from "../limits.ts";
import type { Pool } from "../pool/pool.ts";
import type { Directory } from "../running/directory.ts";
import { errorMessage } from "../session/refusal.ts";
import { readJoinCode } from "../session/tokens.ts";
import type { Callers } from "./callers.ts";
import type { Guesses } from "./guesses.ts";
import { ExplainingSocket, Link } from "./link.ts";
import type { Passwords } from "./passwords.ts";
import { type Headcount, Peer } from "./peer.ts";
import type { ProxyFaults } from "./proxy-faults.ts";
import { ANY_NODE, MISDIRECTED, NODE_HEADER, nodeAskedFor } from "./redirects.ts";
import type { SessionRouter } from "./router.ts";
import type { Transport } from "./transport.ts";

/** A socket that misses one ping is dropped at the next, so within twice this. */
const HEARTBEAT_MS = 6000;
/** Sockets are pinged a group at a time: all at once would make ticks late. */
const HEARTBEAT_GROUPS = 24;
/** For the files that hosts are sending in parts. */
const MAX_UPLOADING_BYTES = 32 * 1024 * 1024;
const PROTOCOLS: readonly string[] = [BINARY_PROTOCOL, JSON_PROTOCOL];
/** An offer that sets the server no terms. The bytes for such sockets can be shared. */
const PLAIN_DEFLATE = /^permessage-deflate(; *client_no_context_takeover)?(; *client_max_window_bits(=15)?)?$/;
const RETIRED_PROTOCOL = "tilefray.v1";
/** Earlier clients stop dialling at this code, and show the message. At a code that they do not know they dial for ever. */
const UPGRADE = errorMessage(
  "bad-message",
  `This server has been upgraded, and speaks ${BINARY_PROTOCOL} in place of ${RETIRED_PROTOCOL}. Reload the page. ` +
    `For a program, upgrade the tilefray package, or ask for ${JSON_PROTOCOL}.`,
);

export interface Entrance {
  callers: Callers;
  proxyFaults: ProxyFaults;
  guesses: Guesses;
  passwords: Passwords;
  directory: Directory;
  pool: Pool;
  /** For every query that a client causes, so that they cannot crowd out the sessions' own writes. */
  queries: FairQueue;
}

/** Takes in sockets at `/ws/:id`, and keeps count of them. */
export class Gateway {
  private readonly context: Context;
  private readonly entrance: Entrance;
  private readonly router: SessionRouter;
  private readonly transport: Transport;
  private readonly announcement: () => Announcement | null;
  private readonly server: WebSocketServer;
  private readonly groups = Array.from({ length: HEARTBEAT_GROUPS }, () => new Set<Link>());
  private readonly socketsByAddress = new Map<string, number>();
  private readonly headcount: Headcount = { spectators: 0 };
  private readonly uploadBudget = new ByteBudget(MAX_UPLOADING_BYTES);
  /** Spent as a socket closes, so a crowd that arrives and stays meets only the limit on open sockets. */
  private readonly reconnects: TokenBuckets;
  private readonly stopHeartbeat: Cancel;
  private accepted = 0;

  constructor(
    context: Context,
    entrance: Entrance,
    router: SessionRouter,
    transport: Transport,
    announcement: () => Announcement | null,
  ) {
    this.announcement = announcement;
    this.context = context;
    this.entrance = entrance;
    this.router = router;
    this.transport = transport;
    const { reconnectsPerMinute } = context.limits;
    this.reconnects = new TokenBuckets(reconnectsPerMinute / 60, reconnectsPerMinute);
    this.server = new WebSocketServer({
      noServer: true,
      WebSocket: ExplainingSocket,
      maxPayload: context.limits.maxMessageBytes,
      // With this term a client on `ws` leaves its small messages as they are, and those are read far faster.
      perMessageDeflate: { clientNoContextTakeover: true },
      handleProtocols: (offered) => protocolAmong([...offered]) ?? false,
    });
    let turn = 0;
    this.stopHeartbeat = every(context.clock, HEARTBEAT_MS / HEARTBEAT_GROUPS, () => {
      for (const link of this.groups[turn % HEARTBEAT_GROUPS] ?? []) link.pingNow();
      for (const link of this.groups[++turn % HEARTBEAT_GROUPS] ?? []) link.heartbeat();
    });
    context.metrics.gauge("connections", "Open sockets", () => this.server.clients.size);
    context.metrics.gauge("spectators", "Open sockets that watch", () => this.headcount.spectators);
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on("error", () => socket.destroy());
    this.accept(request, socket, head).catch((error: unknown) => {
      this.context.log.error({ err: error }, "a handshake failed");
      socket.destroy();
    });
  }

  private async accept(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const code = /^\/ws\/([^/?]+)(\?|$)/.exec(request.url ?? "")?.[1];
    const offered = request.headers["sec-websocket-protocol"]?.split(/\s*,\s*/) ?? [BINARY_PROTOCOL];
    if (!code) return turnAway(socket, 404, "not-found", "Sockets are at /ws/ and a join code.");
    if (!this.entrance.callers.mayCall(request)) {
      return turnAway(socket, 403, "bad-origin", this.entrance.proxyFaults.badOrigin(request));
    }
    const protocol = protocolAmong(offered);
    if (!protocol) {
      return turnAway(socket, 400, "bad-protocol", `This server speaks ${PROTOCOLS.join(" and ")}.`);
    }
    const address = this.entrance.callers.addressOf(request);
    const asksForCompact = new URLSearchParams(request.url?.split("?")[1]).has(COMPACT_QUERY);
    // A compact socket has its own deflating, and a browser would deflate every order if it might.
    const mayDeflate = this.transport.deflates && (!asksForCompact || protocol === JSON_PROTOCOL);
    if (!mayDeflate || !PLAIN_DEFLATE.test(request.headers["sec-websocket-extensions"] ?? "")) {
      delete request.headers["sec-websocket-extensions"];
    }
    const id = readJoinCode(code);
    const refusal = this.checkLimits(address, socket);
    const askedFor = nodeAskedFor(request);
    const owner = id && !refusal && askedFor === ANY_NODE ? await this.router.nodeFor(id) : null;
    if (owner) {
      return turnAway(socket, MISDIRECTED, "misdirected", "Another node has it.", `${NODE_HEADER}: ${owner}`);
    }
    // Here `owner` is "" for a session that is known to exist, and null for a socket that is to stay or was not asked about.
    const meantFor = askedFor === ANY_NODE && owner === null ? null : askedFor;
    const checked = refusal ?? (id && owner !== null ? id : await this.lookUp(address, id));
    const verdict = protocol === RETIRED_PROTOCOL && typeof checked === "string" ? UPGRADE : checked;
    await this.context.pacer.call(address, () => {
      this.server.handleUpgrade(request, socket, head, (webSocket) => {
        const link = new Link(webSocket, socket, { address, asksForCompact, meantFor }, this.transport, this.context);
        // A browser cannot read why a handshake failed, so any other refusal is sent over the open socket.
        if (typeof verdict === "string") this.letIn(webSocket, link, verdict);
        else link.refuse(verdict.code, verdict.message);
      });
    });
  }

  private letIn(webSocket: WebSocket, link: Link, sessionId: string): void {
    const { context, headcount, uploadBudget, announcement } = this;
    const { passwords, pool } = this.entrance;
    const { address } = link;
    const group = this.groups[this.accepted++ % HEARTBEAT_GROUPS];
    group?.add(link);
    webSocket.on("close", () => {
      const nowMs = context.clock.now();
      group?.delete(link);
      this.reconnects.of(address, nowMs).spend(nowMs);
    });
    const { isInCluster } = this.router;
    const needs = { context, headcount, passwords, pool, uploadBudget, address, sessionId, isInCluster, announcement };
    new Peer(nanoid(12), link, this.router.audienceOf(sessionId), needs);
  }

  /** Tells every client that the operator's announcement has changed. It is paced, so that no tick is late for it. */
  announce(): void {
    for (const link of this.groups.flatMap((group) => [...group])) {
      this.context.pacer.run(link.address, () => link.listener instanceof Peer && link.listener.announce());
    }
  }

  /** Tells every client that the server is restarting, and resolves when all sockets have closed. */
  close(): Promise<void> {
    this.stopHeartbeat();
    const closed = new Promise<void>((resolve) => this.server.close(() => resolve()));
    for (const link of this.groups.flatMap((group) => [...group])) link.askToRedial("The server is restarting.");
    return closed;
  }

  /** Why the address may have no further socket, if it may not. */
  private checkLimits(address: string, socket: Duplex): ErrorMessage | null {
    const { limits, clock } = this.context;
    const { guesses } = this.entrance;
    if (this.count(address, socket) > limits.connectionsPerAddress) {
      const note = limitNote(limits, "connectionsPerAddress");
      return errorMessage("too-many-connections", `Too many sockets from one address. ${note}`);
    }
    if (this.reconnects.of(address, clock.now()).isSpent(clock.now())) {
      const note = limitNote(limits, "reconnectsPerMinute");
      return errorMessage("too-many-connections", `Too many new sockets in a minute. ${note}`);
    }
    return guesses.isBarred(address) ? errorMessage("too-many-guesses", guesses.refusal) : null;
  }

  /** The id of the session that the socket may enter, or why it may not. */
  private async lookUp(address: string, id: string | null): Promise<string | ErrorMessage> {
    const { guesses, directory, queries } = this.entrance;
    try {
      // Of a crowd that waits for the same session, only the first needs to look it up.
      const exists = async (): Promise<unknown> => id && (this.router.has(id) || directory.find(id));
      if (id && (this.router.has(id) || (await queries.run(address, exists)))) return id;
    } catch {
      return errorMessage("unavailable", "The server cannot look that session up just now. Try again.");
    }
    guesses.missed(address);
    return errorMessage("unknown-session", "There is no session with that code. It may have expired.");
  }

  /** Counts by the TCP socket, because `ws` never calls back for a handshake that fails. */
  private count(address: string, socket: Duplex): number {
    const change = (by: number): number => {
      const open = (this.socketsByAddress.get(address) ?? 0) + by;
      if (open > 0) this.socketsByAddress.set(address, open);
      else this.socketsByAddress.delete(address);
      return open;
    };
    socket.on("close", () => change(-1));
    return change(1);
  }
}

/** The retired one is agreed to only so that its client can be told why it is refused. */
function protocolAmong(offered: readonly string[]): string | undefined {
  return offered.find((name) => PROTOCOLS.includes(name)) ?? offered.find((name) => name === RETIRED_PROTOCOL);
}

function turnAway(socket: Duplex, status: number, code: string, message: string, ...more: string[]): void {
  const body = JSON.stringify({ code, message });
  const headers = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  const lines = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, headers, ...more, "", body];
  socket.end(lines.join("\r\n"), () => socket.destroy());
}
