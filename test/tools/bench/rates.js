import { setTimeout as sleep } from "node:timers/promises";
import { tsImport } from "tsx/esm/api";
import { percent, table } from "./figures.js";
import { describeMachine, MACHINE } from "./machine.js";
import { clusterMeter } from "./meters/cluster.js";
import { sqliteMeter } from "./meters/sqlite.js";
import { SCENARIOS, WARM_UP_SECONDS } from "./scenarios.js";
import { Trial } from "./trial.js";

/** Half of A, so that two cores hold two nodes, both services and the load. */
const shape = { ...SCENARIOS.A.shape, sessions: 50 };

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

async function observe(plan, during) {
  const trial = new Trial(plan);
  try {
    await trial.open();
    await trial.warmUp(plan.warmUp);
    const [window] = await trial.measure({ during });
    return window;
  } finally {
    await trial.close();
  }
}

function reportOf({ figures, nodeCpuShares }, perSecond) {
  const perSession = Object.entries(perSecond).map(([name, rate]) => [name, rate / shape.sessions]);
  return { perSecond, perSessionPerSecond: Object.fromEntries(perSession), nodeCpuShares, figures };
}

async function measureSqlite(plan) {
  console.error("one node on SQLite");
  const during = ({ data, pids: [pid] }) => ratesOf(sqliteMeter(data, pid), plan.seconds);
  const trial = await observe(plan, during);
  return reportOf(trial, trial.observed);
}

async function measureCluster(plan) {
  console.error("two nodes on PostgreSQL and Redis");
  const { startPostgres, startRedis } = await tsImport("../../cluster/services.ts", import.meta.url);
  const postgres = await startPostgres({ fsync: true });
  let redis;
  const stopServices = () => Promise.all([postgres.stop(), redis?.stop()]);
  process.once("exit", stopServices);
  try {
    redis = await startRedis();
    const flags = ["--database-url", postgres.url, "--redis-url", redis.url];
    const during = async () => ratesOf(await clusterMeter(postgres, redis), plan.seconds);
    const trial = await observe({ ...plan, nodes: 2, flags }, during);
    const { postgresCpu, redisCpu, ...perSecond } = trial.observed;
    return { ...reportOf(trial, perSecond), postgresCpuShare: postgresCpu, redisCpuShare: redisCpu };
  } finally {
    process.off("exit", stopServices);
    await stopServices();
  }
}

export async function measure({ seconds = 10, warmUp = WARM_UP_SECONDS }) {
  const plan = { server: "tilefray", shape, seconds, warmUp };
  const sqlite = await measureSqlite(plan);
  const cluster = await measureCluster(plan);
  return { sqlite, cluster, method: { seconds, warmUp, machine: MACHINE } };
}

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
  const shares = [
    ["The one node on SQLite", sqlite.nodeCpuShares[0]],
    ...cluster.nodeCpuShares.map((share, index) => [`Node ${index + 1} of the cluster`, share]),
    ["PostgreSQL", cluster.postgresCpuShare],
    ["Redis", cluster.redisCpuShare],
  ];
  return [
    `${shape.sessions} sessions of ${shape.players} players, over ${method.seconds} s. ${describeMachine(method.machine)}
In the cluster, half of each session's players come in through each node. Nodes and services may use any core.`,
    table([["", "A second", "A second for each session"], ...rows]),
    table([["", "Share of a core"], ...shares.map(([name, share]) => [name, percent(share)])]),
  ].join("\n\n");
}
