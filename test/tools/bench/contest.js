import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { startStopwatch } from "./child.js";
import { atLeast, atMost, median, table } from "./figures.js";
import { MACHINE } from "./machine.js";
import { TICK_MS } from "./scenarios.js";

const TILEFRAY = fileURLToPath(new URL("../../../dist/server/cli/main.js", import.meta.url));
const BOTS = 4;
const TICKS = 3000;
const REAL_SECONDS = (TICKS * TICK_MS) / 1000;
const TARGET = 30;
const STARTERS = ["bot.py", "bot.mjs", "Bot.java"];
const SANDBOX_TARGET = 1.3;

/** The whole command, as a user waits for it: starting Node, building and starting the bots, the matches, and the table. */
function timeContest(flags, ticks) {
  const args = [TILEFRAY, "contest", ...flags, "--ticks", ticks, "--json"].map(String);
  const elapsed = startStopwatch();
  const output = execFileSync(process.execPath, args, { cwd: new URL(".", import.meta.url), maxBuffer: 2 ** 28 });
  const { seconds } = elapsed();
  const { standings, matches } = JSON.parse(output);
  // A bot with a fault is not waited for, which would flatter the figure.
  const isSound =
    matches.every((match) => match.ticks === ticks) &&
    standings.every(({ faults, points }) => faults === 0 && (points > 0 || ticks < TICKS));
  if (!isSound) throw new Error(`the bots did not all play every match to its end: ${JSON.stringify(standings)}`);
  return { seconds, standings };
}

function secondsOf(seed) {
  const bots = Array(BOTS).fill(["--bot", "python3 trivial-bot.py"]).flat();
  return timeContest([...bots, "--map", "open", "--matches", 1, "--seed", seed], TICKS).seconds;
}

/** The same contest twice, with the starters' languages in equal parts. It is long enough to need no second run. */
function measureSandbox({ bots, matches, ticks }) {
  const folder = mkdtempSync(join(tmpdir(), "tilefray-course-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (let index = 0; index < bots; index++) {
    const [own, file] = [join(folder, `Student ${index + 1}`), STARTERS[index % STARTERS.length]];
    mkdirSync(own);
    copyFileSync(new URL(`../../../docs/starters/${file}`, import.meta.url), join(own, file));
  }
  const flags = ["--bots", folder, "--matches", matches, "--seed", 1];
  // The sandbox goes first, so it is the one that finds the disk's cache cold.
  const inside = timeContest(flags, ticks);
  const outside = timeContest([...flags, "--no-sandbox"], ticks);
  if (!isDeepStrictEqual(inside.standings, outside.standings)) throw new Error("the sandbox changed the table");
  const ratio = inside.seconds / outside.seconds;
  return { bots, matches, ticks, seconds: inside.seconds, secondsWithout: outside.seconds, ratio };
}

export function measure({ runs, ...size }) {
  const seconds = median(Array.from({ length: runs }, (_, run) => secondsOf(run + 1)));
  const python = execFileSync("python3", ["--version"], { encoding: "utf8" }).trim();
  const method = { runs, bots: BOTS, ticks: TICKS, python, machine: MACHINE };
  return {
    seconds,
    realSeconds: REAL_SECONDS,
    timesFaster: REAL_SECONDS / seconds,
    sandbox: measureSandbox(size),
    method,
  };
}

export function describe({ seconds, realSeconds, timesFaster, sandbox, method: { runs, python, machine } }) {
  return [
    `Time on the clock for \`tilefray contest\` to play one match of ${BOTS} trivial Python bots.
Median of ${runs}. ${machine.cpu}, ${machine.cores} cores, Node ${machine.node}, ${python}.`,
    table([
      ["Seconds of play", "Seconds taken", "Times faster"],
      [realSeconds, seconds.toFixed(1), atLeast(timesFaster, TARGET)],
    ]),
    `${sandbox.bots} starter bots in Python, JavaScript and Java, in ${sandbox.matches} matches of ${sandbox.ticks} ticks, builds included.`,
    table([
      ["Seconds in the sandbox", "Seconds without it", "Ratio"],
      [sandbox.seconds.toFixed(1), sandbox.secondsWithout.toFixed(1), atMost(sandbox.ratio, SANDBOX_TARGET)],
    ]),
  ].join("\n\n");
}
