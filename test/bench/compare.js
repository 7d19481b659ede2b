import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { atLeast, atMost, medians, percent, table } from "./figures.js";
import { describeMachine, MACHINE } from "./machine.js";
import { SCENARIOS, SERVERS } from "./scenarios.js";
import { runTrial } from "./trial.js";

const NOTES = `CPU: user and system time of the whole server process, all threads, over the diffs delivered.
Bytes: all that the clients read, with WebSocket headers and pings but not TCP's; the payload is the diffs alone.
Late: from a tick's due time to its last write. For Colyseus, a tick is due one interval after the last one began.
Memory: growth over the idle server, each after a full collection. Live is the main thread's heap and buffers;
resident is the whole process, with fixed costs such as compiled code and SQLite's cache.`;

export async function measure({ scenarios, servers, runs, seconds = 10, warmUp = 5, profile }) {
  if (profile) mkdirSync(profile, { recursive: true });
  const rounds = [];
  for (let run = 1; run <= runs; run++) {
    const round = {};
    for (const name of scenarios) {
      // Colyseus does not batch, so its run of B serves both forms.
      round[name] = name === "B-unbatched" && round.B?.colyseus ? { colyseus: round.B.colyseus } : {};
      for (const server of servers.filter((each) => !round[name][each])) {
        const profileFile = profile && server === "tilefray" ? join(profile, `${name}-${run}.cpuprofile`) : undefined;
        const payloadBytes = round[name].tilefray?.payloadBytesPerDiff;
        const plan = { server, shape: SCENARIOS[name].shape, seconds, warmUp, profileFile, payloadBytes };
        const { figures } = await runTrial(plan).catch((error) => {
          throw new Error(`${name} on ${server}: ${error.message}`);
        });
        console.error(`run ${run} of ${runs}, ${name}, ${server}: ${figures.cpuUsPerDiff.toFixed(1)} µs a diff`);
        round[name][server] = figures;
      }
    }
    rounds.push(round);
  }
  const summaries = scenarios.map((name) => [name, summarise(name, servers, rounds)]);
  const { "B-unbatched": unbatched, ...results } = Object.fromEntries(summaries);
  if (unbatched) results.B = { ...results.B, unbatched };
  return { ...results, method: { runs, seconds, warmUp, profiled: Boolean(profile), machine: MACHINE } };
}

function summarise(name, servers, rounds) {
  const raw = servers.map((server) => {
    const runs = rounds.map((round) => round[name][server]);
    return [server, { ...medians(runs), runs }];
  });
  const { tilefray, colyseus, floor } = Object.fromEntries(raw);
  const ratio = (above, below, figure) => (above && below ? above[figure] / below[figure] : undefined);
  return {
    cpuVsColyseus: ratio(tilefray, colyseus, "cpuUsPerDiff"),
    cpuVsFloor: ratio(tilefray, floor, "cpuUsPerDiff"),
    timesFewerBytes: ratio(colyseus, tilefray, "bytesPerDiff"),
    tilefray,
    colyseus,
    floor,
  };
}

const COLUMNS = {
  "CPU µs a diff": (figures) => figures.cpuUsPerDiff.toFixed(2),
  "Bytes a diff": (figures) => figures.bytesPerDiff.toFixed(1),
  Payload: (figures) => figures.payloadBytesPerDiff.toFixed(1),
  "Late p50 ms": (figures) => figures.latenessP50Ms.toFixed(1),
  "Late p99 ms": (figures) => figures.latenessP99Ms.toFixed(1),
  "Ticks/s": (figures) => figures.ticksPerSecond.toFixed(2),
  "Live KB": (figures) => figures.liveKbPerConnection.toFixed(1),
  "Resident KB": (figures) => figures.residentKbPerConnection.toFixed(1),
  "Server core": (figures) => percent(figures.serverCpuShare),
  "Load core": (figures) => percent(figures.loadCpuShare),
};

export function describe({ method, ...results }) {
  const measured = Object.entries(SCENARIOS)
    .map(([name, scenario]) => ({
      name,
      ...scenario,
      ...(name === "B-unbatched" ? results.B?.unbatched : results[name]),
    }))
    .filter((scenario) => SERVERS.some((server) => scenario[server]));
  const raw = measured.flatMap((scenario) =>
    SERVERS.filter((server) => scenario[server]).map((server) => [
      scenario.name,
      server,
      ...Object.values(COLUMNS).map((cell) => cell(scenario[server])),
    ]),
  );
  const verdicts = measured.map(({ name, title, targets, tilefray, ...ratios }) => [
    `${name}: ${title}`,
    atMost(ratios.cpuVsColyseus, targets.cpuVsColyseus),
    atMost(ratios.cpuVsFloor, targets.cpuVsFloor),
    atLeast(ratios.timesFewerBytes, targets.timesFewerBytes),
    atMost(tilefray?.liveKbPerConnection, targets.memoryKb),
    atMost(tilefray?.residentKbPerConnection, targets.memoryKb),
  ]);
  const headings = ["CPU against Colyseus", "CPU against the floor", "Times fewer bytes"];
  return [
    `Medians of ${method.runs} × ${method.seconds} s, each after ${method.warmUp} s of play. ${describeMachine(method.machine)}`,
    ...(method.profiled ? ["Tilefray ran under the profiler, so its figures are too high."] : []),
    table([["Scenario", "Server", ...Object.keys(COLUMNS)], ...raw]),
    table([["Tilefray", ...headings, "Live KB a connection", "Resident KB a connection"], ...verdicts]),
    NOTES,
  ].join("\n\n");
}
