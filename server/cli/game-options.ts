import { InvalidArgumentError, Option } from "commander";
import { MODIFIER_NAMES } from "../../shared/content/modifiers.ts";
import { listed } from "../../shared/content/words.ts";
import { nearest } from "../../shared/formats/nearest.ts";
import { DEFAULT_OBJECTIVE, OBJECTIVE_NAMES } from "../../shared/modes/arena/objectives/all.ts";

// The flags that choose an arena's game, for every command that has them.

export function objectiveOption(): Option {
  const about = `of an arena: ${listed(OBJECTIVE_NAMES, "or")} (default: ${DEFAULT_OBJECTIVE})`;
  return new Option("--objective <name>", about).argParser((given) => oneOf(OBJECTIVE_NAMES, given));
}

export function modifierOption(): Option {
  const add = (given: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...given.split(",").map((name) => oneOf(MODIFIER_NAMES, name)),
  ];
  return new Option("--modifiers <names>", `of an arena, with commas: ${listed(MODIFIER_NAMES)}`).argParser(add);
}

function oneOf(names: readonly string[], given: string): string {
  const name = given.trim().toLowerCase();
  if (names.includes(name)) return name;
  throw new InvalidArgumentError(`It must be ${listed(names, "or")}${nearest(name, names)}.`);
}
