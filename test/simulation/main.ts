import { Command } from "commander";
import { loadSimulation } from "./bundle.ts";

const command = new Command("npm run simulation --")
  .description("Runs one seed of the cluster's simulation with a trace, or a range of seeds without.")
  .argument("<first>", "a seed", Number)
  .argument("[last]", "the last seed of a range", Number)
  .parse();
const [first, last = first] = command.processedArgs;
if (![first, last].every(Number.isInteger) || last < first)
  command.error("Give a whole number, or two in rising order.");

const simulate = await loadSimulation();
const totals = { seeds: 0, failed: 0, steps: 0 };
for (let seed = first; seed <= last; seed++) {
  const { failure, steps, counts } = await simulate(seed, first === last ? { print: console.info } : {});
  if (failure) console.info(`seed ${seed}: ${failure}`);
  for (const [what, count] of Object.entries({ seeds: 1, failed: Number(failure !== null), steps, ...counts })) {
    totals[what] = (totals[what] ?? 0) + count;
  }
}
console.info(totals);
process.exitCode = totals.failed > 0 ? 1 : 0;
