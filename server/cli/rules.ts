import { Command, Option } from "commander";
import { readParsed } from "../../client/terminal/files.ts";
import { formatRuleset, MAX_RULESET_BYTES, parseRuleset } from "../../shared/formats/ruleset.ts";
import { rulesOf } from "../../shared/match/setup.ts";
import type { Setup } from "../../shared/modes/mode.ts";
import { MODE_NAMES } from "../../shared/rules/world.ts";
import { modifierOption, objectiveOption } from "./game-options.ts";

export function rulesCommand(): Command {
  return new Command("rules")
    .description("Print the whole of a mode's rules, as a house-rules file to start from.")
    .argument("[file]", "house rules to check and to lay over the mode's own, or - for standard input")
    .addOption(new Option("--mode <mode>", "whose rules to print").choices(MODE_NAMES).default(MODE_NAMES[0]))
    .addOption(objectiveOption())
    .addOption(modifierOption())
    .action(printRules);
}

async function printRules(
  path: string | undefined,
  game: Pick<Setup, "mode" | "objective" | "modifiers">,
): Promise<void> {
  const ruleset = path === undefined ? undefined : await readParsed(path, MAX_RULESET_BYTES, parseRuleset);
  process.stdout.write(formatRuleset(rulesOf({ ...game, ruleset })));
}
