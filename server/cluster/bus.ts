import { createClient } from "redis";
import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import { causeOf, UserError } from "../errors.ts";

const RETRY_MS = 250;
/** If Redis stops reading, this many messages wait and the rest are dropped. */
const MAX_QUEUED_COMMANDS = 20_000;
const PING_EVERY_MS = 1000;
const SILENT_AFTER_MS = 3000;

type Client = ReturnType<typeof createClient>;

/** Redis pub/sub as the relay needs it: a message may be lost at any time, and nothing ever waits or throws. */
export class Bus {
  private readonly publisher: Client;
  private readonly subscriber: Client;
  private readonly context: Context;
  private readonly listeners = new Map<string, (text: string) => void>();
  private stopPinging: Cancel | undefined;
  private pingedAtMs: number | null = null;
  private hasConnected = false;
  published = 0;

  private constructor(url: string, context: Context) {
    this.context = context;
    const options = {
      url,
      // A frame that was queued through an outage would be stale. Followers notice the gap, and ask for a snapshot.
      disableOfflineQueue: true,
      commandsQueueMaxLength: MAX_QUEUED_COMMANDS,
      // A wrong address at the start is the user's to mend. Later, Redis is expected back.
      socket: { reconnectStrategy: (_tries: number, cause: Error) => (this.hasConnected ? RETRY_MS : cause) },
    };
    this.publisher = createClient(options);
    this.subscriber = createClient(options);
    for (const client of [this.publisher, this.subscriber]) {
      client.on("error", (error) => this.hasConnected && context.health.failing("redis", error));
    }
    // The client renews its old subscriptions itself, but knows nothing of those asked for while it was away.
    this.subscriber.on("ready", () => {
      for (const channel of this.listeners.keys()) this.ask(channel);
    });
  }

  static async connect(url: string, context: Context): Promise<Bus> {
    let bus: Bus | undefined;
    try {
      bus = new Bus(url, context);
      await bus.publisher.connect();
      await bus.subscriber.connect();
    } catch (error) {
      await bus?.close();
      throw new UserError(`cannot reach Redis: ${causeOf(error)}`);
    }
    bus.hasConnected = true;
    bus.stopPinging = every(context.clock, PING_EVERY_MS, bus.ping);
    return bus;
  }

  publish(channel: string, text: string): void {
    if (!this.publisher.isReady) return;
    this.published++;
    this.publisher.publish(channel, text).catch(ignore);
  }

  /** `ready` is called when Redis confirms the subscription. It is never called if Redis is away just now. */
  subscribe(channel: string, listener: (text: string) => void, ready?: () => void): Cancel {
    this.listeners.set(channel, listener);
    this.ask(channel, ready);
    return () => {
      this.listeners.delete(channel);
      this.giveUp(channel);
    };
  }

  async close(): Promise<void> {
    this.stopPinging?.();
    for (const client of [this.publisher, this.subscriber]) if (client.isOpen) client.destroy();
  }

  /** Resolves when Redis has taken everything published so far. */
  async drain(): Promise<void> {
    await this.publisher.ping().catch(ignore);
  }

  private ask(channel: string, ready?: () => void): void {
    if (this.subscriber.isReady) this.subscriber.subscribe(channel, this.hear).then(ready, ignore);
  }

  /** The listener must be named, or the client would ignore a `subscribe` that comes before Redis has answered. */
  private giveUp(channel: string): void {
    this.subscriber.unsubscribe(channel, this.hear).catch(ignore);
  }

  private readonly hear = (text: string, channel: string): void => {
    const listener = this.listeners.get(channel);
    try {
      // Without a listener, the channel was given up while Redis was away.
      if (listener) listener(text);
      else this.giveUp(channel);
    } catch (error) {
      this.context.log.warn({ err: error }, "a message from another node was unreadable");
    }
  };

  private readonly ping = (): void => {
    const { clock, health } = this.context;
    if (this.pingedAtMs !== null) {
      if (clock.now() - this.pingedAtMs >= SILENT_AFTER_MS) health.failing("redis", new Error("it does not answer"));
      return;
    }
    this.pingedAtMs = clock.now();
    Promise.all([this.publisher.ping(), this.subscriber.ping()])
      .then(
        () => health.working("redis"),
        (error: unknown) => this.publisher.isOpen && health.failing("redis", error),
      )
      .finally(() => {
        this.pingedAtMs = null;
      });
  };
}

function ignore(): void {}
