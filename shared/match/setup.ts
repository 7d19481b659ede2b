import { SUNKEN_KEEP } from "../content/sunken-keep.ts";
import { listed } from "../content/words.ts";
import { parseDungeon } from "../formats/dungeon.ts";
import { parseRuleset } from "../formats/ruleset.ts";
import { RULESET } from "../formats/ruleset-schema.ts";
import { checkShape } from "../formats/shape.ts";
import type { Parsed } from "../formats/text.ts";
import { quoted } from "../formats/text.ts";
import { generateDungeon } from "../modes/dungeon/generate.ts";
import type { Dungeon } from "../modes/dungeon/plan.ts";
import { MODES } from "../modes/index.ts";
import type { Setup } from "../modes/mode.ts";
import { withHouseRules } from "../rules/house-rules.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { withScaledSettings } from "../rules/scaled-settings.ts";
import { MODE_NAMES } from "../rules/world.ts";

/** The rules that a match with this setup is played by. */
export function rulesOf({ mode, ruleset, settings }: Pick<Setup, "mode" | "ruleset" | "settings">): Ruleset {
  checkChoice("mode", mode, MODE_NAMES);
  const own = settings ? withScaledSettings(MODES[mode].rules, settings) : MODES[mode].rules;
  if (ruleset === undefined) return own;
  const rules = withHouseRules(own, typeof ruleset === "string" ? opened("ruleset", parseRuleset(ruleset)) : ruleset);
  checkShape("rules", RULESET, rules);
  return rules;
}

export function checkChoice(what: string, given: unknown, choices: readonly string[]): void {
  if (choices.some((choice) => choice === given)) return;
  throw new RangeError(`Unknown ${what} ${quoted(String(given))}. It must be ${listed(choices, "or")}.`);
}

/** The setup, with the built-in or generated dungeon that it stands for. */
export function withFilesRead(setup: Setup): Setup {
  const { takes } = MODES[setup.mode];
  return takes.includes("dungeon") ? { ...setup, dungeon: chooseDungeon(setup) } : setup;
}

/** The dungeon given, or one generated to the size given, or else the built-in one. */
export function chooseDungeon({ dungeon, rooms, seed }: Pick<Setup, "dungeon" | "rooms" | "seed">): Dungeon {
  if (dungeon) return dungeon;
  return rooms === undefined ? opened("dungeon", parseDungeon(SUNKEN_KEEP)) : generateDungeon(seed, rooms);
}

function opened<T>(what: string, file: Parsed<T>): T {
  if (file.ok) return file.value;
  throw new RangeError(`The ${what}, line ${file.error.line}: ${file.error.message}`);
}
