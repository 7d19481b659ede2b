/** Each is given the cluster, a node, and how long the fault is to last. */
const FAULTS = {
  freeze({ supervisor }, node, ms) {
    if (node.isFrozen) return;
    node.isFrozen = true;
    supervisor.after(ms, () => node.thaw());
  },
  "kill -9"({ redis }, node, ms) {
    node.exit(ms);
    // The kernel closes its connections, which a power cut does not.
    for (const client of redis.clients) {
      if (client.node === node) client.carry(client.up, () => redis.clients.delete(client));
    }
  },
  "power cut"(_cluster, node, ms) {
    for (const line of node.lines) line.isSilent = true;
    node.exit(ms);
  },
  SIGTERM: (_cluster, node, ms) => node.stop(ms),
};

const TROUBLES = [
  ...["is down", "stalls", "is slow", "is flaky"].flatMap((how) => [`store ${how}`, `bus ${how}`]),
  "bus is silent",
];

/** A node is idle nearly all the time. So half of the faults wait until one does one of these, and strike it then. */
const CUES = ["accepts", "accepts", "begins", "creates", "claims", "stores", "finishes"];

export function inflict(kind, node, ms) {
  const { cluster, timeline } = node;
  timeline.trace(() => `FAULT: ${kind}, ${node.name}, ${ms} ms`);
  timeline.count(`fault: ${kind}`);
  (FAULTS[kind] ?? trouble)(cluster, node, ms, kind);
}

function trouble({ redis, timeline }, node, ms, name) {
  const { troubles } = node;
  troubles.set(name, Math.max(timeline.nowMs + ms, troubles.get(name) ?? 0));
  for (const client of redis.clients) {
    if (client.node !== node) continue;
    if (name === "bus is down") client.reset();
    // Sometimes only one of a node's two connections.
    if (name === "bus is silent" && timeline.chance(0.7)) client.isSilent = true;
  }
}

/** Plans faults that are all over within `totalMs`. Each run has only some kinds, so that those meet more often. */
export function planFaults(cluster, totalMs) {
  const { timeline, supervisor } = cluster;
  const all = [...Object.keys(FAULTS), "freeze", ...TROUBLES];
  const kinds = Array.from({ length: timeline.between(2, 7) }, () => timeline.pick(all));
  const gapMs = timeline.between(1500, 6000);
  for (let atMs = timeline.between(300, 3000); atMs < totalMs; atMs += timeline.between(0, gapMs)) {
    const kind = timeline.pick(kinds);
    // Most are about as long as a lease or a heartbeat's patience, where the races are.
    const ms = timeline.between(100, timeline.pick([2000, 6000, 6000, 20_000]));
    const cue = timeline.chance(0.5) ? timeline.pick(CUES) : null;
    const strike = (node) => {
      const leftMs = Math.min(ms, totalMs - timeline.nowMs);
      // A trouble with a service may strike all nodes.
      const victims = TROUBLES.includes(kind) && timeline.chance(0.4) ? cluster.nodes : [node];
      if (leftMs > 0) for (const victim of victims) inflict(kind, victim, leftMs);
    };
    supervisor.after(atMs, () => (cue ? cluster.ambushes.set(cue, strike) : strike(timeline.pick(cluster.nodes))));
  }
}
