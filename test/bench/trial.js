import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { startChild } from "./child.js";
import { percentile, sum } from "./figures.js";
import { CORES } from "./machine.js";
import { connectionsOf } from "./scenarios.js";
import { startServer } from "./servers/start.js";

/** After the window, play goes on this long while the server keeps its views for the check. */
const CHECKED_MS = 1000;
const LOAD = fileURLToPath(new URL("load/main.js", import.meta.url));

/**
 * One run: a fresh server under a fresh load. It throws if a diff goes missing or a sampled view differs.
 * `plan.during`, if given, takes the place of waiting through the window, and its result comes back as `observed`.
 */
export async function runTrial(plan) {
  const data = mkdtempSync(join(tmpdir(), "tilefray-bench-"));
  const removeData = () => rmSync(data, { recursive: true, force: true });
  process.once("exit", removeData);
  const nodes = Array.from({ length: plan.nodes ?? 1 }, () => startServer({ ...plan, data }));
  const load = startChild("the load", CORES.load, [LOAD]);
  try {
    return await play({ ...plan, data }, nodes, load);
  } finally {
    await Promise.all([...nodes, load].map((child) => child.stop()));
    process.off("exit", removeData);
    removeData();
  }
}

async function play({ server, shape, seconds, warmUp, profileFile, data, during }, nodes, load) {
  const askNodes = (request, argument) => Promise.all(nodes.map((node) => node.ask(request, argument)));
  const urls = await Promise.all(nodes.map((node) => node.printed(/http:\/\/127\.0\.0\.1:\d+(?=\D)/)));
  const idle = await askNodes("memory");
  const sampled = await load.ask("connect", { server, urls, shape });
  await load.ask("start");
  await sleep(warmUp * 1000);

  await askNodes("openWindow", { profileFile });
  await load.ask("openWindow");
  const observed = await (during ? during({ data, pids: nodes.map(({ pid }) => pid) }) : sleep(seconds * 1000));
  const [windows, received] = await Promise.all([askNodes("closeWindow"), load.ask("closeWindow")]);

  await askNodes("keepViews", sampled);
  await sleep(CHECKED_MS);
  await load.ask("pause");
  const fighting = await load.ask("check", merged(await askNodes("testify")));
  const memory = memoryOf(idle, await askNodes("memory"), connectionsOf(shape));
  const figures = { ...figuresOf(shape, windows, received), ...memory, ...fighting };
  return { figures, observed, nodeCpuShares: windows.map(({ cpuShare }) => cpuShare) };
}

/** Each node knows only the sessions that it runs. */
function merged(testimonies) {
  const truths = testimonies.flatMap((one) => Object.entries(one.truths)).filter(([, kept]) => kept.length > 0);
  return { ticks: Object.assign({}, ...testimonies.map(({ ticks }) => ticks)), truths: Object.fromEntries(truths) };
}

function figuresOf(shape, windows, received) {
  const total = (name) => sum(windows.map((window) => window[name]));
  const lateMs = windows.flatMap((window) => window.lateMs);
  // Counted on the server, over the very window of its CPU. The check has shown that each one arrived.
  const diffs = lateMs.length * (shape.players + shape.spectators);
  return {
    cpuUsPerDiff: total("cpuUs") / diffs,
    systemUsPerDiff: total("systemUs") / diffs,
    bytesPerDiff: received.bytes / received.diffs,
    payloadBytesPerDiff: received.payloadBytes / received.diffs,
    latenessP50Ms: percentile(lateMs, 0.5),
    latenessP99Ms: percentile(lateMs, 0.99),
    ticksPerSecond: lateMs.length / shape.sessions / windows[0].seconds,
    serverCpuShare: total("cpuShare"),
    loadCpuShare: received.cpuShare,
    diffs,
  };
}

function memoryOf(idle, loaded, connections) {
  const grownKb = (kind) => sum(loaded.map((after, node) => after[kind] - idle[node][kind])) / 1000 / connections;
  return { liveKbPerConnection: grownKb("live"), residentKbPerConnection: grownKb("resident") };
}
