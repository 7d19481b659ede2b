import { LIMITS } from "../../dist/server/limits.js";
import { atLeast, percent, table } from "./figures.js";
import { describeMachine, MACHINE, openFileLimit } from "./machine.js";
import { TICK_MS } from "./scenarios.js";
import { nextSize } from "./search.js";
import { runTrial } from "./trial.js";

const LATE_LIMIT_MS = TICK_MS / 2;
const SATURATED_SHARE = 0.9;
/** A search starts no further trial after this, which keeps all four to about twenty minutes. */
const SEARCH_MS = 300_000;
/** Well within the 28,232 ephemeral ports that Linux has by default. */
const MAX_SOCKETS = 20_000;
const SPARE_FILES = 300;

const QUESTIONS = {
  sessions: {
    title: "Sessions of 8 players",
    target: 1.5,
    first: 200,
    most: (sockets) => Math.min(Math.floor(sockets / 8), LIMITS.maxSessions.default),
    shapeOf: (sessions) => ({ sessions, players: 8, spectators: 0 }),
  },
  spectators: {
    title: "Spectators of 64 players",
    target: 1.75,
    first: 2000,
    most: (sockets) => sockets - 64,
    shapeOf: (spectators) => ({ sessions: 1, players: 64, spectators }),
  },
};

/**
 * Both times are longer than elsewhere. A p99 taken any sooner measures the compiler's stalls, and a short window often
 * falls between two full collections.
 */
export async function measure({ servers, seconds = 20, warmUp = 10 }) {
  const sockets = Math.min(MAX_SOCKETS, openFileLimit() - SPARE_FILES);
  const results = {};
  for (const [name, question] of Object.entries(QUESTIONS)) {
    const found = {};
    for (const server of servers.filter((each) => each !== "floor")) {
      found[server] = await search(name, question.most(sockets), { server, seconds, warmUp });
    }
    results[name] = { ...ratiosOf(found), ...found };
  }
  return { ...results, method: { seconds, warmUp, machine: MACHINE } };
}

/** Colyseus's timer meets an overload by ticking more slowly, which lateness does not show. The second ratio does. */
function ratiosOf({ tilefray, colyseus }) {
  if (!tilefray || !colyseus?.holds) return {};
  const timesColyseus = tilefray.holds / colyseus.holds;
  return { timesColyseus, timesTicksPlayed: (timesColyseus * tilefray.ticksPerSecond) / colyseus.ticksPerSecond };
}

async function search(name, most, plan) {
  const { first, shapeOf } = QUESTIONS[name];
  const deadlineMs = performance.now() + SEARCH_MS;
  const trials = [];
  for (let size = Math.min(first, most); size && performance.now() < deadlineMs; size = nextSize(trials, most)) {
    const trial = { size, ...(await judge({ ...plan, shape: shapeOf(size) })) };
    console.error(`${plan.server}, ${size} ${name}: ${trial.held ? "held" : "not held"}; ${trial.note}`);
    trials.push(trial);
  }
  const bySize = trials.toSorted((a, b) => a.size - b.size);
  const failure = bySize.find(({ held }) => !held);
  const best = bySize.findLast(({ held }) => held);
  const holds = best?.size ?? 0;
  return {
    holds,
    ticksPerSecond: best?.figures.ticksPerSecond ?? 0,
    failsAt: failure?.size ?? null,
    lowerBoundBecause: doubtAbout(holds, failure, most),
    trials,
  };
}

/** A fault at this size, such as a lost diff or a refused socket, means that the size is not held. */
async function judge(plan) {
  try {
    const { figures } = await runTrial(plan);
    const { latenessP99Ms, ticksPerSecond, serverCpuShare, loadCpuShare } = figures;
    const pace = `p99 ${latenessP99Ms.toFixed(1)} ms, ${ticksPerSecond.toFixed(2)} ticks/s`;
    return {
      held: latenessP99Ms < LATE_LIMIT_MS,
      headroom: Math.min(SATURATED_SHARE / serverCpuShare, LATE_LIMIT_MS / latenessP99Ms),
      note: `${pace}, server core ${percent(serverCpuShare)}, load core ${percent(loadCpuShare)}`,
      figures,
    };
  } catch (error) {
    return { held: false, note: error.message };
  }
}

function doubtAbout(holds, failure, most) {
  if (!failure) return holds === most ? "the limit on sockets or sessions was reached" : "the search ran out of time";
  if (!failure.figures) return `the next trial broke off: ${failure.note}`;
  return failure.figures.loadCpuShare >= SATURATED_SHARE ? "the load's core was saturated" : null;
}

export function describe({ method, ...results }) {
  const cell = (found) => {
    if (!found) return "-";
    const { holds, ticksPerSecond, failsAt, lowerBoundBecause } = found;
    const held = `${lowerBoundBecause ? "at least " : ""}${holds} at ${ticksPerSecond.toFixed(1)} ticks/s`;
    return failsAt ? `${held}, not ${failsAt}` : held;
  };
  const rows = Object.entries(QUESTIONS).map(([name, { title, target }]) => {
    const { tilefray, colyseus, timesColyseus, timesTicksPlayed } = results[name];
    return [title, cell(tilefray), cell(colyseus), atLeast(timesColyseus, target), atLeast(timesTicksPlayed)];
  });
  const doubts = Object.entries(results).flatMap(([name, found]) =>
    ["tilefray", "colyseus"]
      .filter((server) => found[server]?.lowerBoundBecause)
      .map((server) => `The ${name} of ${server} are a lower bound, since ${found[server].lowerBoundBecause}.`),
  );
  return [
    `The most that one core holds with p99 lateness under ${LATE_LIMIT_MS} ms.
One trial of ${method.seconds} s for each size. ${describeMachine(method.machine)}`,
    table([["", "Tilefray", "Colyseus", "Ratio", "Ratio of ticks played"], ...rows]),
    ...doubts,
  ].join("\n\n");
}
