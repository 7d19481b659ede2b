// `npm run bench`. Plain JavaScript on the built product, so that no TypeScript loader runs in a measured process.

import { resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { buildProduct, installColyseus } from "./prepare.js";
import { SCENARIOS, SERVERS } from "./scenarios.js";

const MAX_SECONDS = 300;
const QUESTIONS = ["sessions", "spectators", "batchedSpectators"];
const STUDIES = [
  "capacity",
  "rules",
  "rates",
  "failover",
  "ladder",
  "history",
  "contest",
  "bystander",
  "page",
  "lines",
  "footprint",
  "memory",
];

function wholeNumber(most) {
  return (given) => {
    if (/^\d+$/.test(given) && Number(given) >= 1 && Number(given) <= most) return Number(given);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}

function someOf(names) {
  return (given) => {
    const chosen = given.toLowerCase().split(",");
    const known = names.filter((name) => chosen.includes(name.toLowerCase()));
    if (known.length === new Set(chosen).size) return known;
    throw new InvalidArgumentError(`Choose from ${names.join(",")}.`);
  };
}

/** Reads `sessions=400/170`, and adds it to those before it. */
function startingSizes(given, sizes = {}) {
  const [, question, tilefray, colyseus] = /^(\w+)=([1-9]\d*)\/([1-9]\d*)$/.exec(given) ?? [];
  if (QUESTIONS.includes(question)) return { ...sizes, [question]: { tilefray: +tilefray, colyseus: +colyseus } };
  throw new InvalidArgumentError(`Give one of ${QUESTIONS.join(",")} and two sizes, such as sessions=400/170.`);
}

function study(name, about) {
  return new Option(`--${name}`, about).conflicts([...STUDIES.filter((other) => other !== name), "profile", "perf"]);
}

const command = new Command("npm run bench --")
  .description("Compare Tilefray with Colyseus and with plain sockets.")
  .addOption(study("capacity", "instead, find the most sessions and spectators that one core holds"))
  .addOption(study("rules", "instead, time the rules at two sizes"))
  .addOption(study("rates", "instead, measure what goes to SQLite, PostgreSQL and Redis"))
  .addOption(study("failover", "instead, time a cluster's failover, and overload one of its nodes"))
  .addOption(study("ladder", "instead, time the leaderboard and a personal page at two sizes"))
  .addOption(study("history", "instead, time the start, the lists and the console with few and many stored matches"))
  .addOption(study("contest", "instead, time a match of four trivial bots, and a course with and without the sandbox"))
  .addOption(study("bystander", "instead, find the longest gap in one match's diffs while a visitor loads the server"))
  .addOption(study("page", "instead, time a frame of the page in Chromium with 8, 50 and 200 heroes"))
  .addOption(study("lines", "instead, join, play and send a file through a slow or broken line"))
  .addOption(study("footprint", "instead, time a server's start, and find the memory that a large roster takes"))
  .addOption(study("memory", "instead, find the live memory that one more connection keeps"))
  .option("--questions <list>", "with --capacity, what to find the most of", someOf(QUESTIONS), QUESTIONS)
  .option(
    "--start <sizes...>",
    "with --capacity, go up in small steps from Tilefray's and Colyseus's sizes, such as sessions=400/170",
    startingSizes,
  )
  .option("--no-waits", "with --capacity, do not time orders at half of Colyseus's sessions")
  .option("--cases <list>", "with --rules, --lines, --page or --history, the cases to run", (given) => given.split(","))
  .option("--loads <list>", "with --bystander, the loads to send", (given) => given.split(","))
  .option("--cluster", "with --bystander, use two nodes on PostgreSQL and Redis")
  .option("--relayed", "with --rates, relay half of the cluster's players, as behind a proxy that cannot redirect")
  .option("--bots <n>", "with --contest, the starter bots of the course", wholeNumber(500), 30)
  .option("--matches <n>", "with --contest, the matches of the course", wholeNumber(1000), 60)
  .option("--ticks <n>", "with --contest, the length of the course's matches", wholeNumber(3000), 3000)
  .option("--json", "print only data")
  .option("--scenarios <list>", "scenarios to run", someOf(Object.keys(SCENARIOS)), Object.keys(SCENARIOS))
  .option("--servers <list>", "servers to run", someOf(SERVERS), SERVERS)
  .option("--runs <n>", "windows to take the median of", wholeNumber(99), 3)
  .option(
    "--seconds <n>",
    "length of the measured window (default: 10, or 4 for --bystander)",
    wholeNumber(MAX_SECONDS),
  )
  .option("--warm-up <n>", "seconds of play before the first (default: 60, or 5 for --page)", wholeNumber(MAX_SECONDS))
  .option("--against <checkouts...>", "also measure other built checkouts, each a folder and any flags of `serve`")
  .option("--peer-flags <flags>", "Node's flags for Colyseus and the floor (default: the same as Tilefray's)")
  .option("--profile <dir>", "write a CPU profile of each of Tilefray's windows, which slows it", (dir) => resolve(dir))
  .option("--perf <dir>", "sample one more window with Linux `perf`, and print where the CPU goes", (dir) =>
    resolve(dir),
  )
  .option("--broadcast", "have Colyseus send events by its usual `broadcast`, and not packed into its patch")
  .option("--no-build", "use dist/ as it is")
  .parse();

const options = command.opts();
// The server and the load both inherit this.
process.env.COLYSEUS_EVENTS = options.broadcast ? "broadcast" : "packed";
const chosen = STUDIES.find((name) => options[name]) ?? "compare";
if (options.servers.includes("floor") && !options.servers.includes("tilefray")) {
  command.error("error: the floor takes its frame size from Tilefray's run, so --servers needs both");
}

// Leaving by `exit` lets the children and their folders be cleared away.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

try {
  if (options.build) buildProduct();
  if (["compare", "capacity"].includes(chosen) && options.servers.includes("colyseus")) installColyseus();
  const { measure, describe } = await import(`./${chosen}.js`);
  const results = await measure(options);
  console.log(options.json ? JSON.stringify(results, null, 2) : describe(results));
} catch (error) {
  console.error(`The benchmark failed: ${error.message}`);
  process.exitCode = 1;
}
