import type { Clock } from "../clock.ts";
import { LEASE_MS } from "../store/store.ts";
import type { Bus } from "./bus.ts";

// Each node listens on a channel of its own, on which nothing is ever said. The kernel closes a killed process's
// connections at once, and keeps those of one that is only busy or frozen. So Redis can tell the two apart.

const ALL_NODES = "tilefray:nodes";

export interface Attendance {
  /** Those of the nodes that were asked for whose connection to Redis has closed. */
  absent: string[];
  /** How many nodes there are, with this one. */
  present: number;
}

/** Asks Redis which nodes are still there. */
export class RollCall {
  private readonly bus: Bus;
  private readonly clock: Clock;
  private readonly node: string;
  private joinedAtMs = Number.POSITIVE_INFINITY;

  constructor(bus: Bus, clock: Clock, node: string) {
    this.bus = bus;
    this.clock = clock;
    this.node = node;
    const ignore = (): void => {};
    bus.subscribe(ALL_NODES, ignore);
    bus.subscribe(channelOf(node), ignore, () => {
      this.joinedAtMs = clock.now();
    });
  }

  /** If a roll call is answered, no other node can have found this one absent between this time and the asking. */
  get presentSinceMs(): number {
    return this.bus.failure ? Number.POSITIVE_INFINITY : this.joinedAtMs;
  }

  /** Null unless Redis answers, and counts this node itself as present. */
  async take(nodes: readonly string[]): Promise<Attendance | null> {
    const listeners = await this.bus.countListeners([ALL_NODES, ...[this.node, ...nodes].map(channelOf)]);
    if (!listeners?.[channelOf(this.node)]) return null;
    // After Redis has restarted every node is absent, and a busy one is slow to come back.
    const isSettled = this.clock.now() - this.bus.failedAtMs >= LEASE_MS;
    const absent = isSettled ? nodes.filter((node) => listeners[channelOf(node)] === 0) : [];
    return { absent, present: listeners[ALL_NODES] || 1 };
  }
}

function channelOf(node: string): string {
  return `tilefray:node:${node}`;
}
