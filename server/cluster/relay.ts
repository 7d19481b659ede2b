import { waitAtMost } from "../clock.ts";
import type { Context } from "../context.ts";
import type { Relay } from "../gateway/router.ts";
import { Bus } from "./bus.ts";
import { FollowerRelay } from "./follower-relay.ts";
import { OwnerRelay } from "./owner-relay.ts";
import { Questions } from "./questions.ts";

const DRAIN_WAIT_MS = 500;

export async function connectRelay(url: string, context: Context): Promise<Relay> {
  const bus = await Bus.connect(url, context);
  const { clock, metrics } = context;
  metrics.counter("relay_published_total", "Packets published to other nodes", () => bus.published);
  return {
    owner: (lease, local) => new OwnerRelay(bus, context, lease, local),
    follower: (id, audience) => new FollowerRelay(bus, clock, id, audience),
    questions(cluster, answer) {
      const questions = new Questions(bus, context, cluster, answer);
      return (question) => questions.ask(question);
    },
    async close() {
      await waitAtMost(clock, DRAIN_WAIT_MS, bus.drain());
      bus.close();
    },
  };
}
