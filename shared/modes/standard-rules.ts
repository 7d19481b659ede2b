import { withSummaries } from "../content/summaries.ts";
import { mapValues } from "../rules/kinds.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { ModeName } from "../rules/world.ts";
import { DEFAULT_OBJECTIVE, OBJECTIVE_NAMES, OBJECTIVES, withObjective } from "./arena/objectives/all.ts";
import type { ObjectiveName } from "./arena/objectives/objective.ts";
import { ARENA_RELICS } from "./arena/relic-table.ts";
import { MODES } from "./index.ts";

/** Made once, so that matches share them. */
const STANDARD = mapValues(
  MODES,
  ({ rules }) => new Map([null, ...OBJECTIVE_NAMES].map((name) => [name, withObjective(completed(rules), name)])),
);

/** The arena's relics and some summaries are not in a mode's own rules, which the page loads before it needs any. */
function completed(rules: Ruleset): Ruleset {
  return withSummaries(rules.settings.relics ? { ...rules, relics: ARENA_RELICS } : rules, () => true);
}

/** How many teams a match has: those asked for, or two if its objective cannot be played without. */
export function teamsIn(objective: ObjectiveName | null | undefined, asked = 0): number {
  return asked === 0 && objective && OBJECTIVES[objective].needsTeams ? 2 : asked;
}

/** The objective that a match plays: the one asked for or else the default, and none in a mode that has none. */
export function objectiveIn(mode: ModeName, asked?: ObjectiveName | null): ObjectiveName | null {
  return MODES[mode].takes.includes("objective") ? (asked ?? DEFAULT_OBJECTIVE) : null;
}

/** The whole rules of a match without house rules: its mode's, and its objective's settings. */
export function standardRules(mode: ModeName, objective?: ObjectiveName | null): Ruleset {
  return STANDARD[mode]?.get(objectiveIn(mode, objective)) as Ruleset;
}
