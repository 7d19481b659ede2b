import { atLeast, atMost, median, medians, percent, spread, table } from "./figures.js";
import { describeMachine, MACHINE, openFileLimit } from "./machine.js";
import { MATCH_SECONDS, TICK_MS, TICK_RATE, WARM_UP_SECONDS } from "./scenarios.js";
import { nextSize } from "./search.js";
import { describeFlags, nodeFlagsOf } from "./servers/start.js";
import { sideBySide } from "./side-by-side.js";
import { Trial } from "./trial.js";

const LATE_LIMIT_MS = TICK_MS / 2;
/** A server that slows its ticks fails as one that is late does. An idle `setInterval` already loses about 1%. */
const SLOWING_LIMIT = 0.02;
const SATURATED_SHARE = 0.9;
/** Before the windows of each size, so that new matches are under way. */
const SETTLE_SECONDS = 5;
/** What a size plays beside its windows, with some to spare. */
const EXTRA_SECONDS = SETTLE_SECONDS + 5;
/** A search starts on no further size after this. */
const SEARCH_MS = 600_000;
/** Well within the 28,232 ephemeral ports that Linux has by default. */
const MAX_SOCKETS = 20_000;
/** What Tilefray allows one address. */
const MAX_SESSIONS = 1000;
const SPARE_FILES = 300;
/** By default Tilefray refuses new sessions before it is late, and so would never show where that is. */
const TAKE_EVERY_SESSION = ["--max-tick-percent", "100"];

const AUDIENCE = { first: 1500, most: (sockets) => sockets - 64 };

const QUESTIONS = {
  sessions: {
    title: "Sessions of 8 players",
    target: 2.2,
    first: 150,
    most: (sockets) => Math.min(Math.floor(sockets / 8), MAX_SESSIONS),
    shapeOf: (sessions) => ({ sessions, players: 8, spectators: 0 }),
  },
  spectators: {
    ...AUDIENCE,
    title: "Spectators of 64 players",
    target: 1.8,
    shapeOf: (spectators) => ({ sessions: 1, players: 64, spectators, unbatched: true }),
  },
  batchedSpectators: {
    ...AUDIENCE,
    title: "The same, with two ticks in one write",
    shapeOf: (spectators) => ({ sessions: 1, players: 64, spectators }),
    // Colyseus does not batch.
    colyseusAsIn: "spectators",
  },
};

export async function measure(options) {
  const { servers, questions, runs, seconds = 10, warmUp = WARM_UP_SECONDS, peerFlags, start = {} } = options;
  const sockets = Math.min(MAX_SOCKETS, openFileLimit() - SPARE_FILES);
  const timing = { runs, seconds, warmUp };
  const results = {};
  for (const name of questions) {
    const { most, colyseusAsIn } = QUESTIONS[name];
    const found = {};
    for (const server of servers.filter((each) => each !== "floor")) {
      const known = server === "colyseus" && results[colyseusAsIn]?.colyseus;
      const sizes = { guess: start[name]?.[server], most: most(sockets) };
      found[server] = known || (await search(name, sizes, { server, peerFlags }, timing));
    }
    results[name] = { ...ratiosOf(found), ...found };
  }
  const { sessions, spectators } = results;
  const atHalf =
    options.waits && sessions?.timesColyseus ? await waitsAtHalf(sessions, { peerFlags }, timing) : undefined;
  return {
    sessionsVsColyseus: sessions?.timesColyseus,
    spectatorsVsColyseus: spectators?.timesColyseus,
    orderToDiffVsColyseus: atHalf && atHalf.tilefray.orderToDiffP99Ms / atHalf.colyseus.orderToDiffP99Ms,
    ...results,
    atHalf,
    method: { ...timing, nodeFlags: nodeFlagsOf(peerFlags), machine: MACHINE },
  };
}

function ratiosOf({ tilefray, colyseus }) {
  if (!tilefray || !colyseus?.holds) return {};
  const timesColyseus = tilefray.holds / colyseus.holds;
  return {
    timesColyseus,
    timesInEveryWindow: tilefray.holdsInEveryWindow / colyseus.holdsInEveryWindow,
    timesTicksPlayed: (timesColyseus * tilefray.ticksPerSecond) / colyseus.ticksPerSecond,
  };
}

async function waitsAtHalf({ colyseus }, plan, timing) {
  const shape = QUESTIONS.sessions.shapeOf(Math.ceil(colyseus.holds / 2));
  const plans = Object.fromEntries(["tilefray", "colyseus"].map((server) => [server, { ...plan, server, shape }]));
  return { sessions: shape.sessions, ...(await sideBySide(`${shape.sessions} sessions`, plans, timing)) };
}

/** One warm server serves while the sizes grow, until its first matches would end. A size after a failure gets a fresh one. */
async function search(name, { guess, most }, plan, { runs, seconds, warmUp }) {
  const { first, shapeOf } = QUESTIONS[name];
  const deadlineMs = performance.now() + SEARCH_MS;
  const trials = [];
  const sizeSeconds = runs * seconds + EXTRA_SECONDS;
  const playSeconds = Math.max(MATCH_SECONDS, warmUp + sizeSeconds + EXTRA_SECONDS);
  let trial = null;
  let secondsLeft = 0;
  const windowsAt = async (size) => {
    if (trial && secondsLeft >= sizeSeconds) {
      await trial.grow(shapeOf(size));
    } else {
      await trial?.close();
      const shapes = { shape: shapeOf(size), largest: shapeOf(most) };
      trial = new Trial({ ...plan, ...shapes, flags: TAKE_EVERY_SESSION, playSeconds });
      await trial.open();
      await trial.warmUp(warmUp);
      secondsLeft = playSeconds - warmUp - EXTRA_SECONDS;
    }
    secondsLeft -= sizeSeconds;
    return trial.measure({ windows: runs, seconds, settleSeconds: SETTLE_SECONDS });
  };
  const next = () => nextSize(trials, most, guess !== undefined);
  for (let size = Math.min(guess ?? first, most); size && performance.now() < deadlineMs; size = next()) {
    // A fault at this size, such as a lost diff or a refused socket, means that the size is not held.
    const verdict = await windowsAt(size).then(judge, (error) => ({
      held: false,
      windowsHeld: 0,
      note: error.message,
    }));
    console.error(`${plan.server}, ${size} ${name}: ${verdict.note}`);
    trials.push({ size, ...verdict });
    if (verdict.held) continue;
    await trial.close();
    trial = null;
  }
  await trial?.close();
  return findingsOf(trials, most, runs);
}

/** A size is held if most of its windows keep time, so that no one stall decides. */
function judge(windows) {
  const runs = windows.map(({ figures }) => figures);
  const headrooms = runs.map(({ latenessP99Ms, ticksPerSecond }) =>
    Math.min(LATE_LIMIT_MS / latenessP99Ms, SLOWING_LIMIT / Math.max(0, 1 - ticksPerSecond / TICK_RATE)),
  );
  const windowsHeld = headrooms.filter((headroom) => headroom > 1).length;
  const figures = medians(runs);
  const late = `p99 ${spread(runs.map((run) => run.latenessP99Ms))} ms late, ${figures.ticksPerSecond.toFixed(2)} ticks/s`;
  const cores = `server core ${percent(figures.serverCpuShare)}, load core ${percent(figures.loadCpuShare)}`;
  return {
    held: windowsHeld > runs.length / 2,
    windowsHeld,
    headroom: Math.min(SATURATED_SHARE / figures.serverCpuShare, median(headrooms)),
    note: `held in ${windowsHeld} of ${runs.length} windows; ${late}, ${cores}`,
    figures,
    runs,
  };
}

function findingsOf(trials, most, runs) {
  const bySize = trials.toSorted((a, b) => a.size - b.size);
  const failure = bySize.find(({ held }) => !held);
  const best = bySize.findLast(({ held }) => held);
  const holds = best?.size ?? 0;
  const largestHeldIn = (windows) => bySize.findLast(({ windowsHeld }) => windowsHeld >= windows)?.size ?? 0;
  return {
    holds,
    holdsInEveryWindow: largestHeldIn(runs),
    holdsInSomeWindow: largestHeldIn(1),
    ticksPerSecond: best?.figures.ticksPerSecond ?? 0,
    failsAt: failure?.size ?? null,
    lowerBoundBecause: doubtAbout(holds, failure, most),
    trials,
  };
}

function doubtAbout(holds, failure, most) {
  if (!failure) return holds === most ? "the limit on sockets or sessions was reached" : "the search ran out of time";
  if (!failure.figures) return `the next trial broke off: ${failure.note}`;
  return failure.figures.loadCpuShare >= SATURATED_SHARE ? "the load's core was saturated" : null;
}

function describeFindings(found) {
  if (!found) return "-";
  const { holds, holdsInEveryWindow, holdsInSomeWindow, failsAt, lowerBoundBecause } = found;
  const held = `${lowerBoundBecause ? "at least " : ""}${holds} (${holdsInEveryWindow}–${holdsInSomeWindow})`;
  return failsAt ? `${held}, not ${failsAt}` : held;
}

function waitRows({ atHalf, orderToDiffVsColyseus }) {
  if (!atHalf) return [];
  const cells = (figure) =>
    [atHalf.tilefray, atHalf.colyseus].map(({ runs }) => spread(runs.map((run) => run[figure])));
  return [
    [`Order to diff at ${atHalf.sessions} sessions, p50 ms`, ...cells("orderToDiffP50Ms"), "", ""],
    ["The same, p99 ms", ...cells("orderToDiffP99Ms"), atMost(orderToDiffVsColyseus, 1), ""],
  ];
}

export function describe({ method, ...results }) {
  const asked = Object.keys(QUESTIONS).filter((name) => results[name]);
  const rows = asked.map((name) => {
    const { tilefray, colyseus, timesColyseus, timesInEveryWindow } = results[name];
    const { title, target } = QUESTIONS[name];
    const ratios = [atLeast(timesColyseus), atLeast(timesInEveryWindow, target)];
    return [title, describeFindings(tilefray), describeFindings(colyseus), ...ratios];
  });
  const doubts = asked.flatMap((name) =>
    ["tilefray", "colyseus"]
      .map((server) => [server, results[name][server]?.lowerBoundBecause])
      .filter(([, reason]) => reason)
      .map(([server, reason]) => `The ${name} of ${server} are a lower bound, since ${reason}.`),
  );
  return [
    `The most that one core holds with p99 lateness under ${LATE_LIMIT_MS} ms and ticks slowed by under ${percent(SLOWING_LIMIT)}, in most of
${method.runs} windows of ${method.seconds} s. In brackets are the most held in every window, and in any.
${describeMachine(method.machine)}`,
    describeFlags(method.nodeFlags),
    table([["", "Tilefray", "Colyseus", "Ratio", "In every window"], ...rows, ...waitRows(results)]),
    ...doubts,
  ].join("\n\n");
}
