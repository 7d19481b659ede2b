import { medians } from "./figures.js";
import { sampleCpu } from "./meters/perf.js";
import { Trial } from "./trial.js";

/** More would overload the one core so far that a server gave up on its clients. */
const WARMED_AT_ONCE = 3;

/**
 * Warms some servers up, and then gives them windows in turn, so that a slow minute of the machine falls on all alike.
 * `plans` is by name. So is the result: each figure's median, with every window's figures as `runs`.
 * Where `stacksFileOf` names a file, one more window is sampled by `perf`, and gives `cpuShares`.
 */
export async function sideBySide(title, plans, { runs, seconds, warmUp, profileFileOf, stacksFileOf }) {
  const trials = new Map();
  const windows = Object.fromEntries(Object.keys(plans).map((name) => [name, []]));
  const on = (name, work) =>
    work(trials.get(name)).catch((error) => {
      throw new Error(`${title} on ${name}: ${error.message}`);
    });
  try {
    for (const [name, plan] of Object.entries(plans)) {
      const perf = Boolean(stacksFileOf?.(name));
      trials.set(name, new Trial({ ...plan, runs: runs + Number(perf), seconds, warmUp, perf }));
      await on(name, (trial) => trial.open());
    }
    for (const cold = [...trials.keys()]; cold.length > 0; ) {
      await Promise.all(cold.splice(0, WARMED_AT_ONCE).map((name) => on(name, (trial) => trial.warmUp(warmUp))));
    }
    for (let run = 1; run <= runs; run++) {
      for (const name of trials.keys()) {
        const payloadBytes = windows.tilefray?.at(-1)?.payloadBytesPerDiff;
        const profileFile = profileFileOf?.(name, run);
        const [{ figures }] = await on(name, (trial) => trial.measure({ seconds, profileFile, payloadBytes }));
        console.error(`${title}, window ${run} of ${runs}, ${name}: ${figures.cpuUsPerDiff.toFixed(1)} µs a diff`);
        windows[name].push(figures);
      }
    }
    const results = {};
    for (const [name, trial] of trials) {
      const sampled = trial.plan.perf && (await on(name, () => sharesOf(trial, seconds, stacksFileOf(name))));
      const memory = await trial.memory();
      const figures = windows[name].map((window) => ({ ...window, ...memory }));
      results[name] = { ...medians(figures), runs: figures, ...sampled };
    }
    return results;
  } finally {
    await Promise.all([...trials.values()].map((trial) => trial.close()));
  }
}

async function sharesOf(trial, seconds, stacksFile) {
  const [{ observed }] = await trial.measure({ during: ({ data, pids: [pid] }) => sampleCpu(pid, seconds, data) });
  return { cpuShares: await observed(stacksFile) };
}
