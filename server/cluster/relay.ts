import { waitAtMost } from "../clock.ts";
import type { Context } from "../context.ts";
import type { Relay } from "../gateway/switchboard.ts";
import { Bus } from "./bus.ts";
import { RedisFeed } from "./feed.ts";
import { RedisSource } from "./source.ts";

const DRAIN_WAIT_MS = 500;

export async function connectRelay(url: string, context: Context): Promise<Relay> {
  const bus = await Bus.connect(url, context);
  const { clock, metrics } = context;
  metrics.counter("relay_published_total", "Packets published to other nodes", () => bus.published);
  return {
    source: (lease, local) => new RedisSource(bus, clock, lease, local),
    feed: (id, audience) => new RedisFeed(bus, clock, id, audience),
    async close() {
      await waitAtMost(clock, DRAIN_WAIT_MS, bus.drain());
      await bus.close();
    },
  };
}
