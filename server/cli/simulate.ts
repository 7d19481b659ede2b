import { stat } from "node:fs/promises";
import { Command } from "commander";
import { readParsed, writeAtomically } from "../../client/terminal/files.ts";
import { UserError } from "../../shared/errors.ts";
import { MAX_SCENARIO_BYTES, parseScenario } from "../../shared/formats/scenario.ts";
import { simulateScenario } from "../../shared/match/simulate.ts";

export function simulateCommand(): Command {
  return new Command("simulate")
    .description(
      "Play a scenario file by the classic rules and print the standings, after a chronicle if it has angels.",
    )
    .argument("<scenario>", "the scenario file, or - for standard input")
    .argument("[out]", "the file for the result, or - for standard output", "-")
    .action(simulate);
}

async function simulate(scenarioPath: string, outPath: string): Promise<void> {
  const scenario = await readParsed(scenarioPath, MAX_SCENARIO_BYTES, parseScenario);
  if (await isSameFile(scenarioPath, outPath))
    throw new UserError(`the result would replace the scenario ${scenarioPath}; name another file`);
  const result = simulateScenario(scenario);
  if (outPath === "-") process.stdout.write(result);
  else await writeAtomically(outPath, result);
}

async function isSameFile(...paths: [string, string]): Promise<boolean> {
  if (paths.includes("-")) return false;
  const [one, other] = await Promise.all(paths.map((path) => stat(path, { bigint: true }).catch(() => null)));
  return Boolean(one?.isFile() && one.dev === other?.dev && one.ino === other.ino);
}
