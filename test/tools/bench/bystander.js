// Whether one visitor can stall the match of somebody else: the longest gap between a bystander's diffs, under each load.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { tsImport } from "tsx/esm/api";
import { LOADS } from "./bystander/loads.js";
import { Visitor } from "./bystander/visitor.js";
import { startChild } from "./child.js";
import { table } from "./figures.js";
import { MACHINE } from "./machine.js";
import { diskBytesOf } from "./meters/proc.js";

const MOST_GAP_MS = 250;
const HEAP_MB = 256;
/** What a load has left behind, such as queued work and unstored sessions, is measured too. */
const AFTERMATH_MS = 500;

const pathTo = (file) => fileURLToPath(new URL(file, import.meta.url));

export async function measure({ seconds = 4, cluster, loads = Object.keys(LOADS) }) {
  const unknown = loads.find((name) => !LOADS[name]);
  if (unknown) throw new Error(`There is no load ${unknown}. Choose from ${Object.keys(LOADS).join(",")}.`);
  const folder = mkdtempSync(join(tmpdir(), "tilefray-bench-"));
  const services = cluster && (await startServices());
  try {
    const rows = [];
    for (const name of loads) {
      const databaseUrl = services ? await services.postgres.newDatabase() : undefined;
      const store = { data: join(folder, name), databaseUrl, redisUrl: services?.redis.url };
      rows.push({ name, title: LOADS[name].title, ...(await measureUnder(LOADS[name], store, seconds)) });
      console.error(cellsOf(rows.at(-1), cluster).join(" | "));
    }
    return { machine: MACHINE, cluster: Boolean(cluster), rows };
  } finally {
    await Promise.all([services?.postgres.stop(), services?.redis.stop()]);
    rmSync(folder, { recursive: true });
  }
}

async function startServices() {
  const { startPostgres, startRedis } = await tsImport("../../cluster/services.ts", import.meta.url);
  return { postgres: await startPostgres(), redis: await startRedis() };
}

/** In a cluster the first node runs every session, and the visitor's sockets reach them through the second. */
async function measureUnder(load, store, seconds) {
  await load.prepare?.(store);
  const nodes = Array.from({ length: store.redisUrl ? 2 : 1 }, () => startNode(store));
  const bystander = startChild("the bystander", undefined, [pathTo("bystander/bystander.js")]);
  try {
    const urls = await Promise.all(nodes.map((node) => node.printed(/http:\S+(?=\n)/)));
    const [owner] = nodes;
    const session = await bystander.ask("play", urls);
    await owner.ask("watch", session);
    const diskBefore = diskBytesOf(owner.pid);
    const visitor = new Visitor(urls[0], urls.at(-1), seconds);
    await bystander.ask("startCounting");
    await visitor.send(load);
    await sleep(AFTERMATH_MS);
    const seen = { ...(await bystander.ask("report")), ...(await owner.ask("report")) };
    return { ...seen, diskBytes: diskBytesOf(owner.pid) - diskBefore, answers: visitor.answers };
  } finally {
    await Promise.all([bystander, ...nodes].map((child) => child.stop()));
  }
}

function startNode({ data, databaseUrl, redisUrl }) {
  const flags = databaseUrl ? ["--database-url", databaseUrl, "--redis-url", redisUrl] : ["--data", data];
  return startChild("the server", undefined, [
    `--max-old-space-size=${HEAP_MB}`,
    ...["--import", new URL("bystander/probe.js", import.meta.url).href],
    pathTo("../../../dist/server/cli/main.js"),
    ...["--host", "127.0.0.1", "--port", "0", ...flags],
  ]);
}

function cellsOf({ title, gapMs, cpuGapMs, answerMs, heapBytes, diskBytes, answers }, cluster) {
  const megabytes = (bytes) => (bytes / 1e6).toFixed(0);
  const got = Object.entries(answers).map(([answer, count]) => `${count} ${answer}`);
  return [
    title,
    `${gapMs.toFixed(0)} (${gapMs <= MOST_GAP_MS ? "holds" : "FAILS"})`,
    cpuGapMs.toFixed(0),
    answerMs.toFixed(0),
    megabytes(heapBytes),
    cluster ? "-" : megabytes(diskBytes),
    got.join(", "),
  ];
}

export function describe({ machine, cluster, rows }) {
  const lines = rows.map((row) => cellsOf(row, cluster));
  const heading = ["Load", `Gap, ms (≤ ${MOST_GAP_MS})`, "CPU in a gap, ms", "Pong, ms", "Heap, MB", "Disk, MB", "Got"];
  const setting = `${cluster ? "Two nodes" : "One node on SQLite"} with a heap of ${HEAP_MB} MB`;
  return `${machine.cpu}, ${machine.cores} cores, Node ${machine.node}. ${setting}.\n\n${table([heading, ...lines])}`;
}
