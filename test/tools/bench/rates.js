import { setTimeout as sleep } from "node:timers/promises";
import { atMost, median, medians, sum, table } from "./figures.js";
import { describeMachine, MACHINE } from "./machine.js";
import { clusterMeter } from "./meters/cluster.js";
import { sqliteMeter } from "./meters/sqlite.js";
import { SCENARIOS, WARM_UP_SECONDS } from "./scenarios.js";
import { HAS_NGINX, withCluster } from "./servers/cluster.js";
import { Trial } from "./trial.js";

/** Half of A, so that two cores hold two nodes, their services and the load. */
const shape = { ...SCENARIOS.A.shape, sessions: 50 };
const TARGETS = { cpuVsOneNode: 1.5, packetsPerSession: 2.1 };

const LABELS = {
  sqlite: {
    rows: "SQLite: rows written",
    rowBytes: "SQLite: bytes in those rows",
    diskBytes: "SQLite: bytes sent to the disk",
  },
  cluster: {
    transactions: "PostgreSQL: transactions",
    rows: "PostgreSQL: rows written",
    walBytes: "PostgreSQL: WAL bytes",
    packets: "Redis: packets published",
    redisCommands: "Redis: commands of any kind",
    redisBytesIn: "Redis: bytes in, with protocol",
    redisBytesOut: "Redis: bytes out, with protocol",
  },
};

/** How fast each of a meter's counters grows, a second. */
async function ratesOf(meter, seconds) {
  try {
    const before = await meter.read();
    const startMs = performance.now();
    await sleep(seconds * 1000);
    const after = await meter.read();
    const elapsed = (performance.now() - startMs) / 1000;
    return Object.fromEntries(Object.keys(after).map((name) => [name, (after[name] - before[name]) / elapsed]));
  } finally {
    await meter.close();
  }
}

/** The medians of some windows. */
function reportOf(windows) {
  const { postgresCpu, redisCpu, proxyCpu, ...perSecond } = medians(windows.map(({ observed }) => observed));
  const perSession = Object.entries(perSecond).map(([name, rate]) => [name, rate / shape.sessions]);
  return {
    perSecond,
    perSessionPerSecond: Object.fromEntries(perSession),
    nodeCpuShares: Object.values(medians(windows.map(({ nodeCpuShares }) => nodeCpuShares))),
    cpuSharePerSession: median(windows.map(({ nodeCpuShares }) => sum(nodeCpuShares))) / shape.sessions,
    figures: medians(windows.map(({ figures }) => figures)),
    postgresCpuShare: postgresCpu,
    redisCpuShare: redisCpu,
    proxyCpuShare: proxyCpu,
  };
}

/** The two take turns, so that a machine whose speed changes favours neither. */
export async function measure({ seconds = 10, warmUp = WARM_UP_SECONDS, runs, relayed = false }) {
  const way = relayed ? "relayed" : HAS_NGINX ? "nginx" : "direct";
  return withCluster(async ({ postgres, redis, flagsOf, startProxy }) => {
    // Either both are behind a proxy or neither is, so that only the cluster differs.
    const plan = { server: "tilefray", shape, seconds, warmUp, runs, ...(way === "nginx" && { startProxy }) };
    const one = new Trial(plan);
    const two = new Trial({ ...plan, nodes: 2, flagsOf, isRelayed: relayed });
    const meters = [({ data, pids: [pid] }) => sqliteMeter(data, pid), () => clusterMeter(postgres, redis, two.proxy)];
    const windows = [[], []];
    try {
      console.error("warming up one node on SQLite, and two on PostgreSQL and Redis");
      await Promise.all([one.open(), two.open()]);
      await Promise.all([one.warmUp(warmUp), two.warmUp(warmUp)]);
      for (let run = 1; run <= runs; run++) {
        console.error(`run ${run} of ${runs}`);
        for (const [index, trial] of [one, two].entries()) {
          const during = async (place) => ratesOf(await meters[index](place), seconds);
          windows[index].push(...(await trial.measure({ during })));
        }
      }
    } finally {
      await Promise.all([one.close(), two.close()]);
    }
    const [sqlite, cluster] = windows.map(reportOf);
    cluster.cpuVsOneNode = cluster.cpuSharePerSession / sqlite.cpuSharePerSession;
    return { sqlite, cluster, method: { seconds, warmUp, runs, way, machine: MACHINE } };
  });
}

const WAYS = {
  nginx: "Each is behind the cluster's nginx of the docs, without TLS.",
  direct: "nginx is not installed, so in the cluster each client dials its session's node.",
  relayed: "In the cluster, half of each session's players come in through each node.",
};

export function describe({ method, ...results }) {
  const { sqlite, cluster } = results;
  const rows = Object.entries(LABELS).flatMap(([setUp, labels]) => {
    const { perSecond, perSessionPerSecond } = results[setUp];
    return Object.keys(labels).map((name) => [
      labels[name],
      perSecond[name].toFixed(1),
      perSessionPerSecond[name].toFixed(2),
    ]);
  });
  const percent = (share, digits) => `${(100 * share).toFixed(digits)}%`;
  const shares = [
    ["The one node on SQLite", sqlite.cpuSharePerSession * shape.sessions],
    ["The cluster's two nodes", cluster.cpuSharePerSession * shape.sessions],
    ["PostgreSQL", cluster.postgresCpuShare],
    ["Redis", cluster.redisCpuShare],
    ...(method.way === "nginx" ? [["nginx", cluster.proxyCpuShare]] : []),
  ].map(([name, share]) => [name, percent(share, 1), percent(share / shape.sessions, 3)]);
  const targets = method.way === "relayed" ? {} : TARGETS;
  return [
    `${shape.sessions} sessions of ${shape.players} players: medians of ${method.runs} windows of ${method.seconds} s. ${describeMachine(method.machine)}
${WAYS[method.way]} The cluster's nodes and services may use any core.`,
    table([["", "A second", "A second for each session"], ...rows]),
    table([["", "Share of a core", "For each session"], ...shares]),
    table([
      ["A session in the cluster", ""],
      ["Nodes' CPU, against one node's", atMost(cluster.cpuVsOneNode, targets.cpuVsOneNode)],
      ["Redis packets a second", atMost(cluster.perSessionPerSecond.packets, targets.packetsPerSession)],
    ]),
  ].join("\n\n");
}
