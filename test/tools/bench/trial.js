import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { startChild } from "./child.js";
import { percentile, sum } from "./figures.js";
import { CORES } from "./machine.js";
import { matchesFor } from "./recording.js";
import { connectionsOf } from "./scenarios.js";
import { startServer, THIS_CHECKOUT } from "./servers/start.js";

/** After the windows, play goes on this long while the server keeps its views for the check. */
const CHECKED_MS = 1000;
/** What a round plays beside its windows: settling before them, the check after them, and some to spare. */
const ROUND_EXTRA_SECONDS = 5;
const LOAD = fileURLToPath(new URL("load/main.js", import.meta.url));

/**
 * A fresh server under a load of its own. It plays in rounds and its matches pause between them, so that several
 * trials can take turns on the same cores. A round throws if a diff goes missing, a sampled view differs, or the fight is
 * unlike that of real bots.
 */
export class Trial {
  /**
   * The server's limits allow for `plan.largest`, where the load is to grow beyond `plan.shape`. The players have orders
   * for `plan.playSeconds`, or else for the plan's `warmUp` and its `runs` of `seconds`.
   */
  constructor(plan) {
    this.plan = plan;
    this.data = mkdtempSync(join(tmpdir(), "tilefray-bench-"));
    this.removeData = () => rmSync(this.data, { recursive: true, force: true });
    const serverPlan = { ...plan, shape: plan.largest ?? plan.shape, data: this.data };
    this.nodes = Array.from({ length: plan.nodes ?? 1 }, (_, index) =>
      startServer({ ...serverPlan, flags: plan.flagsOf?.(index) ?? plan.flags }),
    );
    this.load = startChild("the load", CORES.load, [LOAD, plan.checkout ?? THIS_CHECKOUT]);
    this.children = [...this.nodes, this.load];
    process.once("exit", this.removeData);
  }

  async open() {
    const { server, shape, largest = shape, warmUp, runs = 1, seconds } = this.plan;
    const { playSeconds = warmUp + ROUND_EXTRA_SECONDS + runs * (seconds + ROUND_EXTRA_SECONDS) } = this.plan;
    const urls = await Promise.all(this.nodes.map((node) => node.printed(/http:\/\/127\.0\.0\.1:\d+(?=\D)/)));
    this.idle = await this.askNodes("memory");
    this.proxy = await this.plan.startProxy?.(urls);
    const way = { urls: this.proxy ? [this.proxy.url] : urls, isRelayed: this.plan.isRelayed };
    await this.load.ask("aim", { server, ...way, matches: matchesFor(largest, playSeconds) });
    await this.grow(shape);
  }

  async grow(shape) {
    this.sampled = await this.load.ask("grow", shape);
    this.shape = shape;
  }

  /** Counted in ticks, so a server that shares its core meanwhile ends up as warm. */
  warmUp(seconds) {
    return this.round({}, async () => {
      while ((await this.load.ask("secondsPlayed")) < seconds) await sleep(500);
      return [];
    });
  }

  /** `during`, if given, takes the place of waiting through a window, and its result comes back as `observed`. */
  measure({ windows = 1, settleSeconds = 2, payloadBytes, ...window }) {
    return this.round({ payloadBytes }, async () => {
      await sleep(settleSeconds * 1000);
      const measured = [];
      while (measured.length < windows) measured.push(await this.window(window));
      return measured;
    });
  }

  /** It forces a full collection, and so comes last. */
  async memory() {
    const loaded = await this.askNodes("memory");
    const grownKb = (kind) =>
      sum(loaded.map((after, node) => after[kind] - this.idle[node][kind])) / 1000 / connectionsOf(this.shape);
    return { liveKbPerConnection: grownKb("live"), residentKbPerConnection: grownKb("resident") };
  }

  async close() {
    await Promise.all(this.children.map((child) => child.stop()));
    process.off("exit", this.removeData);
    this.removeData();
  }

  async round(options, takeWindows) {
    await this.load.ask("play", options);
    const windows = await takeWindows();
    await this.askNodes("keepViews", this.sampled);
    await sleep(CHECKED_MS);
    await this.load.ask("pause");
    const seen = await this.load.ask("check", merged(await this.askNodes("testify")));
    return windows.map((window, index) => ({ ...window, figures: { ...window.figures, ...seen[index] } }));
  }

  async window({ seconds, profileFile, during }) {
    const { load, data, nodes, shape } = this;
    await this.askNodes("openWindow", { profileFile });
    await load.ask("openWindow");
    const observed = await (during ? during({ data, pids: nodes.map(({ pid }) => pid) }) : sleep(seconds * 1000));
    const [windows, received] = await Promise.all([this.askNodes("closeWindow"), load.ask("closeWindow")]);
    const nodeCpuShares = windows.map(({ cpuShare }) => cpuShare);
    return { figures: figuresOf(shape, windows, received), observed, nodeCpuShares };
  }

  askNodes(request, argument) {
    return Promise.all(this.nodes.map((node) => node.ask(request, argument)));
  }
}

/** Each node knows only the sessions that it runs. */
function merged(testimonies) {
  const truths = testimonies.flatMap((one) => Object.entries(one.truths)).filter(([, kept]) => kept.length > 0);
  return { ticks: Object.assign({}, ...testimonies.map(({ ticks }) => ticks)), truths: Object.fromEntries(truths) };
}

function figuresOf(shape, windows, received) {
  const total = (name) => sum(windows.map((window) => window[name]));
  const lateMs = windows.flatMap((window) => window.lateMs);
  // Counted on the server, over the very window of its CPU. The check shows that each one arrived.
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
