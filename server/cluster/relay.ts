import { createNanoEvents } from "nanoevents";
import { type Cancel, every, waitAtMost } from "../clock.ts";
import type { Context } from "../context.ts";
import type { Relay } from "../gateway/router.ts";
import { nodeNameOf, type Store } from "../store/store.ts";
import { Bus } from "./bus.ts";
import { FollowerRelay } from "./follower-relay.ts";
import { OwnerRelay } from "./owner-relay.ts";
import { HEARTBEAT_MS } from "./packets.ts";
import { Questions } from "./questions.ts";
import { RollCall } from "./roll-call.ts";
import { StoredSignposts } from "./signposts.ts";

const DRAIN_WAIT_MS = 500;

export interface RedisRelay extends Relay {
  rollCall: RollCall;
  /** Has this node answer the others of its cluster, and returns its way to ask them. */
  questions(cluster: string, answer: (question: string) => unknown): (question: string) => Promise<unknown[]>;
}

export async function connectRelay(url: string, context: Context, store: Store): Promise<RedisRelay> {
  const bus = await Bus.connect(url, context);
  const { clock, metrics, pacer } = context;
  metrics.counter("relay_published_total", "Packets published to other nodes", () => bus.published);
  const rollCall = new RollCall(bus, clock, store.node);
  const nodeName = nodeNameOf(store.node);
  // Most sessions have nobody to relay to, and a timer for each would wake the node for nothing.
  const heart = createNanoEvents<{ beat(): void }>();
  const stopHeart = every(clock, HEARTBEAT_MS, () => heart.emit("beat"));
  const onHeartbeat = (act: () => void): Cancel => heart.on("beat", act);
  return {
    rollCall,
    signposts: new StoredSignposts(context, store, rollCall),
    owner: (lease, local) => new OwnerRelay(bus, { pacer, nodeName, onHeartbeat }, lease, local),
    follower: (id, audience) => new FollowerRelay(bus, clock, id, audience),
    questions(cluster, answer) {
      const questions = new Questions(bus, context, cluster, answer);
      return (question) => questions.ask(question);
    },
    async close() {
      stopHeart();
      await waitAtMost(clock, DRAIN_WAIT_MS, bus.drain());
      bus.close();
    },
  };
}
