import { nanoid } from "nanoid";
import { causeOf, UserError } from "../../shared/errors.ts";
import type { Cancel } from "../clock.ts";
import type { Context } from "../context.ts";
import { type RedisClient, RedisConnection } from "./redis-connection.ts";

interface Subscription {
  listener(text: string): void;
  ready?(): void;
}

/** Redis pub/sub as the relay needs it: a message may be lost at any time, and nothing ever waits or throws. */
export class Bus {
  /** Tells this node from the others. */
  readonly name = nanoid(8);
  private readonly publisher: RedisConnection;
  private readonly subscriber: RedisConnection;
  private readonly context: Context;
  private readonly subscriptions = new Map<string, Subscription>();
  private hasConnected = false;
  published = 0;
  /** When either connection last failed, or came back from a failure. */
  failedAtMs = Number.NEGATIVE_INFINITY;

  private constructor(url: string, context: Context) {
    this.context = context;
    const changed = (): void => this.reportHealth();
    const ready = (client: RedisClient): void => {
      for (const [channel, subscription] of this.subscriptions) this.ask(client, channel, subscription);
    };
    this.publisher = new RedisConnection(url, context.clock, { changed });
    this.subscriber = new RedisConnection(url, context.clock, { changed, ready });
  }

  /** A wrong address at the start is the user's to mend. Later, Redis is expected back. */
  static async connect(url: string, context: Context): Promise<Bus> {
    const bus = new Bus(url, context);
    try {
      await bus.publisher.dial();
      await bus.subscriber.dial();
    } catch (error) {
      bus.close();
      throw new UserError(`cannot reach Redis: ${causeOf(error)}`);
    }
    bus.hasConnected = true;
    return bus;
  }

  /** Why messages are not getting through, as far as is known. */
  get failure(): Error | null {
    return this.publisher.failure ?? this.subscriber.failure;
  }

  publish(channel: string, text: string): void {
    const { client } = this.publisher;
    if (!client) return;
    this.published++;
    client.publish(channel, text).catch(ignore);
  }

  /** Resolves to the number of nodes that it was passed to. */
  async publishCounted(channel: string, text: string): Promise<number> {
    return (await this.publisher.client?.publish(channel, text).catch(ignore)) ?? 0;
  }

  /** By channel. Those who listen by a pattern do not count. Null if Redis does not say. */
  async countListeners(channels: string[]): Promise<Record<string, number> | null> {
    return (await this.publisher.client?.pubSubNumSub(channels).catch(ignore)) ?? null;
  }

  /** `ready` is called whenever Redis confirms the subscription: at first, and after each outage. */
  subscribe(channel: string, listener: (text: string) => void, ready?: () => void): Cancel {
    const subscription = { listener, ready };
    this.subscriptions.set(channel, subscription);
    if (this.subscriber.client) this.ask(this.subscriber.client, channel, subscription);
    return () => {
      this.subscriptions.delete(channel);
      // The listener must be named, or the client would ignore a `subscribe` that comes before Redis has answered.
      this.subscriber.client?.unsubscribe(channel, this.hear).catch(ignore);
    };
  }

  close(): void {
    this.publisher.close();
    this.subscriber.close();
  }

  /** Resolves when Redis has taken everything published so far. */
  async drain(): Promise<void> {
    await this.publisher.client?.ping().catch(ignore);
  }

  private ask(client: RedisClient, channel: string, subscription: Subscription): void {
    client.subscribe(channel, this.hear).then(
      () => this.subscriptions.get(channel) === subscription && subscription.ready?.(),
      // A connection that lacks one of its channels would look healthy, and leave that session deaf for good.
      (error: Error) => this.subscriber.client === client && this.subscriber.giveUp(error),
    );
  }

  private readonly hear = (text: string, channel: string): void => {
    try {
      this.subscriptions.get(channel)?.listener(text);
    } catch (error) {
      this.context.log.warn({ err: error }, "a message from another node was unreadable");
    }
  };

  private reportHealth(): void {
    const { failure, context } = this;
    this.failedAtMs = context.clock.now();
    if (!failure) context.health.working("redis");
    else if (this.hasConnected) context.health.failing("redis", failure);
  }
}

function ignore(): void {}
