import { BOT_LEVELS } from "../content/bot-levels.ts";
import { DIFFICULTIES } from "../content/difficulties.ts";
import type { ModifierName } from "../content/modifiers.ts";
import { MODIFIER_NAMES, MODIFIERS } from "../content/modifiers.ts";
import { listed } from "../content/words.ts";
import { parseDungeon } from "../formats/dungeon.ts";
import { chooseMap } from "../formats/map.ts";
import { parseRuleset } from "../formats/ruleset.ts";
import { checkNames, checkSkillChanges, RULESET } from "../formats/ruleset-schema.ts";
import { checkShape } from "../formats/shape.ts";
import type { Parsed } from "../formats/text.ts";
import { quoted } from "../formats/text.ts";
import { OBJECTIVE_NAMES } from "../modes/arena/objectives/all.ts";
import { generateDungeon } from "../modes/dungeon/generate.ts";
import type { Dungeon } from "../modes/dungeon/plan.ts";
import { SUNKEN_KEEP } from "../modes/dungeon/sunken-keep.ts";
import { MODES } from "../modes/index.ts";
import type { Setup } from "../modes/mode.ts";
import { standardRules } from "../modes/standard-rules.ts";
import { HANDICAPS, NO_HANDICAP } from "../rules/handicaps.ts";
import { type HouseRules, withHouseRules } from "../rules/house-rules.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { classNames } from "../rules/ruleset.ts";
import { TEAM_COUNTS } from "../rules/teams.ts";
import { MODE_NAMES } from "../rules/world.ts";

/** The rules that a match with this setup is played by. */
export function rulesOf({
  mode,
  objective,
  modifiers = [],
  ruleset,
}: Pick<Setup, "mode" | "objective" | "modifiers" | "ruleset">): Ruleset {
  checkChoice("mode", mode, MODE_NAMES);
  if (objective !== undefined && objective !== null) {
    if (!MODES[mode].takes.includes("objective")) throw new RangeError(`The ${mode} mode has no objective.`);
    checkChoice("objective", objective, OBJECTIVE_NAMES);
  }
  const switchedOn = modifiersIn(modifiers);
  if (switchedOn.length > 0 && !MODES[mode].takes.includes("modifiers"))
    throw new RangeError(`The ${mode} mode takes no modifiers.`);
  const own = switchedOn.reduce(withModifier, standardRules(mode, objective));
  if (ruleset === undefined) return own;
  if (typeof ruleset !== "string") checkSkillChanges(ruleset, "rules");
  const rules = withHouseRules(own, typeof ruleset === "string" ? opened("ruleset", parseRuleset(ruleset)) : ruleset);
  checkShape("rules", RULESET, rules);
  checkNames(rules, "rules");
  return rules;
}

/** Each once, and always in the same order. It throws on a name that is none of them. */
export function modifiersIn(names: readonly string[] = []): ModifierName[] {
  if (!Array.isArray(names)) throw new RangeError("The modifiers must be a list of names.");
  for (const name of names) checkChoice("modifier", name, MODIFIER_NAMES);
  return MODIFIER_NAMES.filter((name) => names.includes(name));
}

/** A lobby makes its rules again at every change, and reading YAML is slow. So each modifier is read once. */
const readModifiers: Partial<Record<ModifierName, HouseRules>> = {};

function withModifier(rules: Ruleset, name: ModifierName): Ruleset {
  readModifiers[name] ??= opened(`modifier ${name}`, parseRuleset(MODIFIERS[name].text));
  return withHouseRules(rules, { ...readModifiers[name], name: rules.name });
}

/** Throws on what a setup asks for that its mode or its rules do not have. */
export function checkSetup(setup: Setup, rules: Ruleset): void {
  const { mode, map = "open", teams = 0, heroes = [], difficulty = "normal" } = setup;
  // Were it passed over, the match would be played by other rules than its caller believes.
  if ("settings" in setup && setup.settings)
    throw new RangeError('A setup has no "settings". Give them as house rules: { ruleset: { settings } }.');
  const { takes } = MODES[mode];
  if (map !== "open" && !takes.includes("map")) throw new RangeError(`The ${mode} mode takes no map.`);
  if (teams !== 0 && !takes.includes("teams")) throw new RangeError(`The ${mode} mode has no teams.`);
  if (!TEAM_COUNTS.includes(teams))
    throw new RangeError(`There must be ${listed(TEAM_COUNTS.map(String), "or")} teams.`);
  checkChoice("difficulty", difficulty, DIFFICULTIES);
  const teamNames = Array.from({ length: teams }, (_, index) => String(index + 1));
  for (const hero of heroes) {
    checkChoice("class", hero.class, classNames(rules));
    checkChoice("bot level", hero.botLevel ?? "normal", BOT_LEVELS);
    const { handicap = NO_HANDICAP } = hero;
    if (!HANDICAPS.includes(handicap)) throw new RangeError(`A handicap must be one of ${HANDICAPS.join(", ")}.`);
    if (handicap !== NO_HANDICAP && !takes.includes("handicaps"))
      throw new RangeError(`The ${mode} mode has no handicaps.`);
    if (teams > 0 && hero.team !== undefined) checkChoice("team", String(hero.team), teamNames);
  }
}

function checkChoice(what: string, given: unknown, choices: readonly string[]): void {
  if (choices.some((choice) => choice === given)) return;
  throw new RangeError(`Unknown ${what} ${quoted(String(given))}. It must be ${listed(choices, "or")}.`);
}

/** The setup, with the map or the dungeon that it stands for. */
export function withFilesRead(setup: Setup): Setup {
  const { mode, map } = setup;
  if (MODES[mode].takes.includes("dungeon")) return { ...setup, dungeon: chooseDungeon(setup) };
  // Rows are checked again, since a program may have made them without `parseMap`.
  return map
    ? { ...setup, map: opened("map", chooseMap(typeof map === "string" ? map : `${map.join("\n")}\n`)) }
    : setup;
}

/** Reading it takes longer than all the rest of making a world, and nothing changes a plan. So it is read once. */
let sunkenKeep: Dungeon | undefined;

/** The dungeon given, or one generated to the size given, or else the built-in one. */
export function chooseDungeon({ dungeon, rooms, seed }: Pick<Setup, "dungeon" | "rooms" | "seed">): Dungeon {
  if (dungeon) return dungeon;
  if (rooms !== undefined) return generateDungeon(seed, rooms);
  sunkenKeep ??= opened("dungeon", parseDungeon(SUNKEN_KEEP));
  return sunkenKeep;
}

function opened<T>(what: string, file: Parsed<T>): T {
  if (file.ok) return file.value;
  throw new RangeError(`The ${what}, line ${file.error.line}: ${file.error.message}`);
}
