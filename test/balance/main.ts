import { Command, InvalidArgumentError } from "commander";
import { evenDuel, HOME_DUELS } from "./duels.ts";
import { playMatch, summarize } from "./matches.ts";

const { matches: count, seed } = new Command("npm run balance --")
  .description("Play seeded arena matches of bots, and check the balance targets.")
  .option("--matches <count>", "how many matches to play", positiveWhole, 400)
  .option("--seed <number>", "the seed of the first match", positiveWhole, 1)
  .parse()
  .opts();

const duels = HOME_DUELS.map((duel) => ({ ...duel, left: evenDuel(duel.host, duel.guest, duel.terrain) }));
printTable(
  "Even duels, and the HP left",
  ["at home", "guest", "terrain", "at home", "guest"],
  ...duels.map(({ host, guest, terrain, left }) => [host, guest, terrain, ...left.map(percent)]),
);

console.log(`Playing ${count} matches of eight bots, seeds ${seed} to ${seed + count - 1}…\n`);
const summary = summarize(Array.from({ length: count }, (_, index) => playMatch(seed + index)));
const { winsByClass, winsByStyle, lifeQuartiles, deathsPerMatch, earlyLeaderWins } = summary;
printTable("Wins by class", ...winsByClass.map(([name, share]) => [name, estimate(share)]));
printTable("Wins by style", ...winsByStyle.map(([name, share]) => [name, estimate(share)]));
printTable(
  "The length of a life",
  ...["lower quartile", "median", "upper quartile"].map((name, index) => [name, `${lifeQuartiles[index]} s`]),
  ["deaths a match", deathsPerMatch.toFixed(0)],
);
printTable("The leader after one minute", ["wins", estimate(earlyLeaderWins)]);

const targets = [
  ["the class at home wins all 12 even duels", duels.every(({ left: [host, guest] }) => host > 0 && guest === 0)],
  ["each class wins 15–35% of matches", winsByClass.every(([, share]) => share >= 0.15 && share <= 0.35)],
  ["the median life is at least 12 s", lifeQuartiles[1] >= 12],
  ["the leader after one minute wins under 55%", earlyLeaderWins < 0.55],
];
printTable("Targets", ...targets.map(([target, met]) => [met ? "met" : "MISSED", target]));
if (targets.some(([, met]) => !met)) process.exitCode = 1;

function positiveWhole(text) {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

function percent(share) {
  return `${(100 * share).toFixed(0)}%`;
}

/** A share of the matches, with its 95% interval. */
function estimate(share) {
  return `${percent(share)} ± ${percent(1.96 * Math.sqrt((share * (1 - share)) / count))}`;
}

function printTable(title, ...rows) {
  const lines = rows.map((cells) => `  ${cells.map((cell) => cell.padEnd(16)).join("")}`.trimEnd());
  console.log([title, ...lines, ""].join("\n"));
}
