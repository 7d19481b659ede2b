import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { atLeast, atMost, percent, spread, table } from "./figures.js";
import { describeMachine, MACHINE } from "./machine.js";
import { PARTS } from "./meters/perf.js";
import { SCENARIOS, WARM_UP_SECONDS } from "./scenarios.js";
import { describeFlags, nodeFlagsOf } from "./servers/start.js";
import { sideBySide } from "./side-by-side.js";

const NOTES = `CPU: user and system time of the whole server process, all threads, over the diffs delivered.
Bytes: all that the clients read, with WebSocket headers and pings but not TCP's; the payload is the diffs alone.
Order to diff: from a player ordering a walk until it has read the diff that shows it.
Deaths and blows: for each hero and minute, beside what normal bots make of the same matches.
Late: from a tick's due time to its last write. For Colyseus, a tick is due one interval after the last one began.
Memory: growth over the idle server, each after a full collection. Live is the main thread's heap and buffers;
resident is the whole process, with fixed costs such as compiled code and SQLite's cache.`;

export async function measure(options) {
  const { scenarios, runs, seconds = 10, warmUp = WARM_UP_SECONDS, profile, perf, peerFlags } = options;
  for (const folder of [profile, perf]) if (folder) mkdirSync(folder, { recursive: true });
  const measured = {};
  for (const name of scenarios) {
    const profileFileOf = (server, run) =>
      profile && server === "tilefray" ? join(profile, `${name}-${run}.cpuprofile`) : undefined;
    const stacksFileOf = (server) =>
      perf && ["tilefray", "colyseus"].includes(server) && join(perf, `${name}-${server}.txt`);
    const plans = plansOf(SCENARIOS[name].shape, options);
    measured[name] = summarise(await sideBySide(name, plans, { runs, seconds, warmUp, profileFileOf, stacksFileOf }));
  }
  const { "B-unbatched": unbatched, ...results } = measured;
  if (unbatched) results.B = { ...results.B, unbatched };
  const method = { runs, seconds, warmUp, profiled: Boolean(profile), nodeFlags: nodeFlagsOf(peerFlags) };
  return { ...results, method: { ...method, machine: MACHINE } };
}

function plansOf(shape, { servers, against = [], peerFlags }) {
  const others = against.map((words) => {
    const [folder, ...flags] = words.trim().split(/\s+/);
    return [`against ${words}`, { server: "tilefray", checkout: resolve(folder), flags }];
  });
  const plans = [...servers.map((server) => [server, { server }]), ...others];
  return Object.fromEntries(plans.map(([name, plan]) => [name, { ...plan, shape, peerFlags }]));
}

function summarise({ tilefray, colyseus, floor, ...others }) {
  const ratio = (above, below, figure) => (above && below ? above[figure] / below[figure] : undefined);
  return {
    cpuVsColyseus: ratio(tilefray, colyseus, "cpuUsPerDiff"),
    cpuVsFloor: ratio(tilefray, floor, "cpuUsPerDiff"),
    timesFewerBytes: ratio(colyseus, tilefray, "bytesPerDiff"),
    orderToDiffVsColyseus: ratio(tilefray, colyseus, "orderToDiffP99Ms"),
    tilefray,
    colyseus,
    floor,
    others,
  };
}

function beside(own, bots, decimals) {
  return own === undefined ? "-" : `${own.toFixed(decimals)} (${bots.toFixed(decimals)})`;
}

const COLUMNS = {
  "CPU µs a diff": (figures) => spread(figures.runs.map((run) => run.cpuUsPerDiff)),
  "Bytes a diff": (figures) => figures.bytesPerDiff.toFixed(1),
  Payload: (figures) => figures.payloadBytesPerDiff.toFixed(1),
  "Order to diff p50 ms": (figures) => figures.orderToDiffP50Ms?.toFixed(1) ?? "-",
  "p99 ms": (figures) => figures.orderToDiffP99Ms?.toFixed(1) ?? "-",
  "Late p50 ms": (figures) => figures.latenessP50Ms.toFixed(1),
  "Late p99 ms": (figures) => figures.latenessP99Ms.toFixed(1),
  "Ticks/s": (figures) => figures.ticksPerSecond.toFixed(2),
  "Live KB": (figures) => figures.liveKbPerConnection.toFixed(1),
  "Resident KB": (figures) => figures.residentKbPerConnection.toFixed(1),
  "Server core": (figures) => percent(figures.serverCpuShare),
  "Load core": (figures) => percent(figures.loadCpuShare),
  "Deaths (bots')": ({ runs }) => beside(runs.at(-1).deathsPerHeroMinute, runs.at(-1).botDeathsPerHeroMinute, 2),
  "Blows (bots')": ({ runs }) => beside(runs.at(-1).blowsPerHeroMinute, runs.at(-1).botBlowsPerHeroMinute, 0),
};

/** Each part's share of a server's CPU, and what that makes of a diff's median. */
function shareTables(measured) {
  const columns = measured.flatMap(({ name, tilefray, colyseus }) =>
    Object.entries({ tilefray, colyseus }).flatMap(([server, figures]) =>
      figures?.cpuShares ? { title: `${name}, ${server}`, ...figures } : [],
    ),
  );
  const cell = ({ cpuShares, cpuUsPerDiff }, part) =>
    `${percent(cpuShares[part])}, ${(cpuShares[part] * cpuUsPerDiff).toFixed(1)} µs`;
  const rows = PARTS.map((part) => [part, ...columns.map((column) => cell(column, part))]);
  return columns.length > 0 ? [table([["CPU", ...columns.map(({ title }) => title)], ...rows])] : [];
}

export function describe({ method, ...results }) {
  const measured = Object.entries(SCENARIOS)
    .map(([name, scenario]) => ({
      name,
      ...scenario,
      ...(name === "B-unbatched" ? results.B?.unbatched : results[name]),
    }))
    .filter(({ others }) => others);
  const raw = measured.flatMap(({ name, tilefray, colyseus, floor, others }) =>
    Object.entries({ tilefray, colyseus, floor, ...others })
      .filter(([, figures]) => figures)
      .map(([server, figures]) => [name, server, ...Object.values(COLUMNS).map((cell) => cell(figures))]),
  );
  const verdicts = measured.map(({ name, title, targets, ...ratios }) => [
    `${name}: ${title}`,
    atMost(ratios.cpuVsColyseus, targets.cpuVsColyseus),
    atMost(ratios.cpuVsFloor, targets.cpuVsFloor),
    atLeast(ratios.timesFewerBytes, targets.timesFewerBytes),
    atMost(ratios.orderToDiffVsColyseus, targets.orderToDiffVsColyseus),
  ]);
  const headings = ["CPU against Colyseus", "CPU against the floor", "Times fewer bytes", "Order to diff, p99"];
  return [
    `Medians of ${method.runs} × ${method.seconds} s, after ${method.warmUp} s of play. ${describeMachine(method.machine)}`,
    describeFlags(method.nodeFlags),
    ...(method.profiled ? ["Tilefray ran under the profiler, so its figures are too high."] : []),
    table([["Scenario", "Server", ...Object.keys(COLUMNS)], ...raw]),
    table([["Tilefray", ...headings], ...verdicts]),
    ...shareTables(measured),
    NOTES,
  ].join("\n\n");
}
