import { execFileSync } from "node:child_process";
import { Command, InvalidArgumentError } from "commander";
import { OBJECTIVE_NAMES } from "../../../shared/index.ts";
import { evenDuel, HOME_DUELS } from "./duels.ts";
import { DUNGEON_MEASURES } from "./dungeon-measures.ts";
import { playMatch } from "./matches.ts";
import { MEASURES } from "./measures.ts";

const options = new Command("npm run balance --")
  .description(
    "Play seeded arena matches and dungeon runs of bots and scripted players, and check the balance targets.",
  )
  .option("--matches <count>", "how many matches to play for each measure, in place of its own number", positiveWhole)
  .option("--seed <number>", "the seed of each measure's first match", positiveWhole, 2001)
  .option(
    "--only <pattern>",
    "take only the measures whose title matches this, such as dungeon",
    (text) => new RegExp(text),
  )
  .parse()
  .opts();

const isWanted = (title) => options.only?.test(title) ?? true;

const DUELS = "Even duels: the HP left to the class at home";
if (isWanted(DUELS)) console.log(DUELS);
for (const { host, guest, terrain } of isWanted(DUELS) ? HOME_DUELS : []) {
  const [hostLeft, guestLeft] = evenDuel(host, guest, terrain);
  printRow(`${host} against ${guest}`, percent(hostLeft), "a win", hostLeft > 0 && guestLeft === 0);
}

for (const measure of [...MEASURES, ...DUNGEON_MEASURES].filter(({ title }) => isWanted(title))) {
  const count = options.matches ?? measure.matches;
  const play = measure.play ?? ((seed) => playMatch(measure, seed));
  const matches = Array.from({ length: count }, (_, index) => play(options.seed + index));
  console.log(`\n${measure.title} (${count} matches)`);
  for (const figure of measure.figures(matches)) printFigure({ count, ...figure });
}

const DELAY = "delay: hit when marked, reacting in 350 ms, over real sockets";
if (isWanted(DELAY)) {
  const [matches, seconds] = [options.matches ?? 12, 200];
  console.log(`\n${DELAY} (${matches} matches of ${seconds} s for each figure)`);
  const command = ["--import", "tsx", "test/tools/balance/delay.ts", options.seed, matches, seconds];
  const counts = JSON.parse(execFileSync(process.execPath, command));
  for (const objective of OBJECTIVE_NAMES) {
    const [near, far] = counts
      .filter((one) => one.objective === objective)
      .map(({ hit, marked }) => ({ value: hit / marked, count: marked }));
    printFigure({ name: `${objective}, no delay`, ...near, least: 0.15 });
    printFigure({ name: `${objective}, 150 ± 30 ms`, ...far, most: near.value + 0.08 });
  }
}

function printFigure({ name, value, unit, least, most, count }) {
  const show = unit === " s" ? (seconds) => `${seconds} s` : percent;
  const target = [least && `at least ${show(least)}`, most && `at most ${show(most)}`].filter(Boolean).join(", ");
  const met = value >= (least ?? 0) && value <= (most ?? Number.POSITIVE_INFINITY);
  printRow(name, unit ? show(value) : `${percent(value)} (${interval(value, count)})`, target, met);
}

function printRow(name, value, target, met) {
  if (!met) process.exitCode = 1;
  console.log(`  ${name.padEnd(28)}${value.padEnd(18)}${target && `${met ? "met" : "MISSED"}: ${target}`}`.trimEnd());
}

/** Wilson's 95% interval, which holds near 0 and 100% too. */
function interval(share, count) {
  const z = 1.96;
  const middle = share + z ** 2 / (2 * count);
  const spread = z * Math.sqrt((share * (1 - share)) / count + (z / (2 * count)) ** 2);
  return [middle - spread, middle + spread]
    .map((end) => Math.round(Math.abs(100 * end) / (1 + z ** 2 / count)))
    .join("–");
}

function percent(share) {
  return `${(100 * share).toFixed(0)}%`;
}

function positiveWhole(text) {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}
