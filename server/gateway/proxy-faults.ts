import type { IncomingMessage } from "node:http";
import type { Context } from "../context.ts";

const WARNING_INTERVAL_MS = 60_000;
/** Anybody can send these headers, so only this much of each is logged. */
const LONGEST_LOGGED_HEADER = 200;

const CHANGED_HOST =
  "refused a page whose Origin is not the Host that it asked for. If that origin is this server's own address, a " +
  "proxy changes the Host header: have it pass Host on (in nginx, proxy_set_header Host $http_host), or give the " +
  "address as --public-url. If it is another site that may use this server, list it in --origins";

const DROPPED_UPGRADE =
  "a socket's handshake came without its Upgrade header, so a proxy does not pass WebSockets on. In nginx, add " +
  "proxy_http_version 1.1, proxy_set_header Upgrade $http_upgrade and proxy_set_header Connection $http_connection";

/** Tells the operator about requests that a badly set proxy has spoiled: each fault once a minute, with its cure. */
export class ProxyFaults {
  private readonly context: Context;
  private readonly warnedAtMs = new Map<string, number>();

  constructor(context: Context) {
    this.context = context;
  }

  /**
   * Returns what to tell the player. A browser hides that from another site's page, so whoever reads it has opened
   * this server's own.
   */
  badOrigin(request: IncomingMessage): string {
    this.warn(CHANGED_HOST, request);
    return (
      "The server does not know this page's address as its own. A proxy in front of it may be changing the Host " +
      "header. Tell whoever runs the server: its log says how to put that right."
    );
  }

  /** For an ordinary request to a socket's address. Returns what to tell the player. */
  noUpgrade(request: IncomingMessage): string {
    if (request.headers["sec-websocket-key"]) this.warn(DROPPED_UPGRADE, request);
    return "The server answers, but no WebSocket got through to it. A proxy or a firewall may be stopping them.";
  }

  private warn(message: string, { headers }: IncomingMessage): void {
    const { clock, log } = this.context;
    if (clock.now() - (this.warnedAtMs.get(message) ?? -Infinity) < WARNING_INTERVAL_MS) return;
    this.warnedAtMs.set(message, clock.now());
    const [origin, host] = [headers.origin, headers.host].map((text) => text?.slice(0, LONGEST_LOGGED_HEADER));
    log.warn({ origin, host }, message);
  }
}
