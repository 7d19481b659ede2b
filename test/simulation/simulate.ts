import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { MODES } from "../../shared/modes/index.ts";
import { THICKET_MAP } from "../support/thicket-map.ts";
import { ailmentOf } from "./checks/healing.ts";
import { probeSessions } from "./checks/probes.ts";
import { emptyDatabase } from "./database.ts";
import { planFaults } from "./faults.ts";
import { Run } from "./run.ts";
import { current } from "./timeline.ts";

/** A match is rated after a minute of play. Most seeds skip that minute, and begin with such matches in the store. */
const FAULTS_MS = { short: 12_000, long: 90_000 };
const LONG_SEED_EVERY = 50;
const WARM_UP_MS = 64_000;
/** Long enough for a query to time out, a lease to lapse, and a client to dial a few times. */
const HEALING_MS = 30_000;

const person = (name, more) => ({ name, key: `the lasting key of ${name}`, ...more });

// Only the standard speed is rated. At the real one, a seed would take five times as long to show the same faults.
MODES.arena.defaults.tickRate = 2;

probeSessions(() => current.run);

let starts;

/**
 * Runs one seed. The outcome depends on nothing else, and `print` gets a line for each thing that happens.
 * A `script` is given a calm run of three nodes, and brings its own faults in place of the seed's.
 */
export async function simulate(seed, { print, script } = {}) {
  starts ??= await prepareStarts();
  const isLong = seed % LONG_SEED_EVERY === 0;
  const run = new Run(seed, isLong ? starts.empty : starts.warm, { print, size: script && 3 });
  const { timeline, cluster } = run;
  const rejected = (error) => timeline.fail(`a promise was rejected with nobody to catch it: ${error.stack}`);
  process.on("unhandledRejection", rejected);
  if (isLong) hostRatedMatches(run);
  run.isCalm = script !== undefined;
  cluster.redirects = !script && seed % 3 === 0;
  await (script ? script(run) : suffer(run, isLong ? FAULTS_MS.long : FAULTS_MS.short));
  if (!timeline.failure) await heal(run);
  await setImmediate();
  process.off("unhandledRejection", rejected);
  const stored = createHash("sha256").update(cluster.database.image()).digest("hex");
  cluster.database.sqlite.close();
  return { seed, failure: timeline.failure, steps: timeline.steps, counts: timeline.counts, stored };
}

async function prepareStarts() {
  const empty = { date: Date.UTC(2030, 0), image: await emptyDatabase(), made: [], cards: [] };
  const run = new Run(0, empty);
  run.isCalm = true;
  await run.timeline.pass(500);
  hostRatedMatches(run);
  await run.timeline.pass(WARM_UP_MS);
  return { empty, warm: await run.leaveBehind() };
}

/** Bo plays in both, so that two nodes may try to rate one person. */
function hostRatedMatches(run) {
  const request = { bots: 0, map: THICKET_MAP, durationTicks: 140 };
  run.host({ ...request, seed: 1 }, person("Ana"), [person("Bo"), person("Cy")]);
  run.host({ ...request, seed: 2, teams: 2, durationTicks: 146 }, person("Di"), [person("Bo")]);
}

async function suffer(run, totalMs) {
  const { timeline, cluster } = run;
  planFaults(cluster, totalMs);
  // A session that is made amid the faults. It has short matches, a bot, a player without a key, and a queue.
  cluster.supervisor.after(timeline.between(500, totalMs - 4000), () => {
    const request = { seed: 3, seats: timeline.between(2, 3), bots: 2, tickRate: 4, durationTicks: 16 };
    run.host(request, person("Eve"), [{ name: "Flo" }, person("Gus", { role: "spectator" })]);
  });
  await timeline.pass(totalMs);
}

/** Everybody gets back in, and every match can be played to a final result. */
async function heal(run) {
  run.isCalm = true;
  await run.expectWithin(HEALING_MS, () => ailmentOf(run));
  await run.expectWithin(HEALING_MS, () => {
    for (const player of run.players) player.finishMatch();
    const waiting = run.players.find((player) => !player.hasFinished);
    return waiting && `${waiting.name} has no final result`;
  });
}
