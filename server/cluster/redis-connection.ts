import { isIP } from "node:net";
import { createClient } from "redis";
import { type Cancel, type Clock, every } from "../clock.ts";

const RETRY_MS = 250;
/** If Redis stops reading, this many messages wait and the rest are dropped. */
const MAX_QUEUED_COMMANDS = 20_000;
const CHECK_EVERY_MS = 1000;
/** How long an answer may take. Counted in checks, so that a node that was frozen does not blame Redis for it. */
const PATIENCE_CHECKS = { ping: 3, dial: 6 };

export type RedisClient = ReturnType<typeof createClient>;

interface Listener {
  /** A new client is ready. It has none of the last one's subscriptions. */
  ready?(client: RedisClient): void;
  /** `failure` has been set or cleared. */
  changed(): void;
}

/**
 * A connection to Redis that is dialled again when it breaks or goes silent. The library would keep a silent one for
 * a quarter of an hour, so here a client has one life, and all that it had queued goes with it.
 */
export class RedisConnection {
  /** Null while there is none that is ready. */
  client: RedisClient | null = null;
  /** Why the last client was given up. It is kept until a later one has answered a ping. */
  failure: Error | null = null;
  private readonly url: string;
  private readonly clock: Clock;
  private readonly listener: Listener;
  /** Ends the present client, or the wait for the next. */
  private hangUp: Cancel | undefined;
  private checksLeft: number | null = null;

  constructor(url: string, clock: Clock, listener: Listener) {
    this.url = url;
    this.clock = clock;
    this.listener = listener;
  }

  /** Rejects if this dial fails. Further ones follow all the same, until `close`. */
  dial(): Promise<void> {
    // `destroy` does not reach a socket that is still connecting.
    const socket = new AbortController();
    const client = createClient({
      url: this.url,
      // A frame that was queued through an outage would be stale. Followers notice the gap, and ask for a snapshot.
      disableOfflineQueue: true,
      commandsQueueMaxLength: MAX_QUEUED_COMMANDS,
      socket: { reconnectStrategy: false, signal: socket.signal, ...tlsOptionsOf(this.url) },
    });
    return new Promise((resolve, reject) => {
      const fail = (error: Error): void => {
        if (socket.signal.aborted) return;
        this.giveUp(error);
        reject(error);
      };
      const stopChecking = every(this.clock, CHECK_EVERY_MS, () => this.check(client, fail));
      this.checksLeft = PATIENCE_CHECKS.dial;
      this.hangUp = () => {
        stopChecking();
        if (client.isOpen) client.destroy();
        socket.abort();
      };
      client.on("error", fail);
      client.connect().then(() => {
        if (socket.signal.aborted) return;
        this.client = client;
        this.checksLeft = null;
        this.listener.ready?.(client);
        resolve();
      }, fail);
    });
  }

  /** Drops the present client, and dials again shortly. */
  giveUp(error: Error): void {
    this.close();
    this.hangUp = this.clock.after(RETRY_MS, () => this.dial().catch(() => {}));
    this.failure = error;
    this.listener.changed();
  }

  close(): void {
    this.client = null;
    this.hangUp?.();
  }

  private check(client: RedisClient, fail: (error: Error) => void): void {
    if (this.checksLeft !== null) {
      if (--this.checksLeft === 0) fail(new Error("it does not answer"));
      return;
    }
    this.checksLeft = PATIENCE_CHECKS.ping;
    client.ping().then(() => {
      if (this.client !== client) return;
      this.checksLeft = null;
      if (!this.failure) return;
      this.failure = null;
      this.listener.changed();
    }, fail);
  }
}

/** Hosted services tell their customers apart by the name in the handshake, which the library does not send. */
function tlsOptionsOf(url: string): { tls: true; servername: string } | undefined {
  const { protocol, hostname } = new URL(url);
  // TLS allows only a name there, not an address.
  const isAddress = hostname.startsWith("[") || isIP(hostname) !== 0;
  return protocol === "rediss:" && !isAddress ? { tls: true, servername: hostname } : undefined;
}
