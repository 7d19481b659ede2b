import { Command } from "commander";
import { formatStandings, MAX_SCENARIO_BYTES, parseScenario } from "../../shared/formats/scenario.ts";
import { createWorld } from "../../shared/match/create.ts";
import { step } from "../../shared/match/step.ts";
import { readParsed, writeAtomically } from "./files.ts";

export function simulateCommand(): Command {
  return new Command("simulate")
    .description("Play a scenario file by the classic rules and print the standings.")
    .argument("<scenario>", "the scenario file, or - for standard input")
    .argument("[out]", "the file for the standings, or - for standard output", "-")
    .action(simulate);
}

async function simulate(scenarioPath: string, outPath: string): Promise<void> {
  const scenario = await readParsed(scenarioPath, MAX_SCENARIO_BYTES, parseScenario);
  const world = createWorld({ mode: "classic", seed: 0, scenario });
  while (!world.over) step(world);
  const standings = formatStandings(world.units);
  if (outPath === "-") process.stdout.write(standings);
  else await writeAtomically(outPath, standings);
}
