import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { startStopwatch } from "./child.js";
import { atLeast, median, table } from "./figures.js";
import { MACHINE } from "./machine.js";
import { TICK_MS } from "./scenarios.js";

const TILEFRAY = fileURLToPath(new URL("../../../dist/server/cli/main.js", import.meta.url));
const BOTS = 4;
const TICKS = 3000;
const REAL_SECONDS = (TICKS * TICK_MS) / 1000;
const TARGET = 30;

/** The whole command, as a user waits for it: starting Node and the bots, one match, and the table. */
function secondsOf(seed) {
  const bots = Array(BOTS).fill(["--bot", "python3 trivial-bot.py"]).flat();
  const args = [
    TILEFRAY,
    "contest",
    ...bots,
    "--map",
    "open",
    "--matches",
    1,
    "--seed",
    seed,
    "--ticks",
    TICKS,
    "--json",
  ].map(String);
  const elapsed = startStopwatch();
  const output = execFileSync(process.execPath, args, { cwd: new URL(".", import.meta.url), encoding: "utf8" });
  const { seconds } = elapsed();
  const { standings, matches } = JSON.parse(output);
  // A bot with a fault is not waited for, which would flatter the figure.
  const isSound = matches[0].ticks === TICKS && standings.every(({ faults, points }) => faults === 0 && points > 0);
  if (!isSound) throw new Error(`the bots did not all play the whole match: ${output}`);
  return seconds;
}

export function measure({ runs }) {
  const seconds = median(Array.from({ length: runs }, (_, run) => secondsOf(run + 1)));
  const python = execFileSync("python3", ["--version"], { encoding: "utf8" }).trim();
  const method = { runs, bots: BOTS, ticks: TICKS, python, machine: MACHINE };
  return { seconds, realSeconds: REAL_SECONDS, timesFaster: REAL_SECONDS / seconds, method };
}

export function describe({ seconds, realSeconds, timesFaster, method: { runs, python, machine } }) {
  return [
    `Time on the clock for \`tilefray contest\` to play one match of ${BOTS} trivial Python bots.
Median of ${runs}. ${machine.cpu}, ${machine.cores} cores, Node ${machine.node}, ${python}.`,
    table([
      ["Seconds of play", "Seconds taken", "Times faster"],
      [realSeconds, seconds.toFixed(1), atLeast(timesFaster, TARGET)],
    ]),
  ].join("\n\n");
}
