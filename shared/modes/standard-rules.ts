import { mapValues } from "../rules/kinds.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { ModeName } from "../rules/world.ts";
import { DEFAULT_OBJECTIVE, OBJECTIVE_NAMES, withObjective } from "./arena/objectives/all.ts";
import type { ObjectiveName } from "./arena/objectives/objective.ts";
import { MODES } from "./index.ts";

/** Made once, so that matches share them. */
const STANDARD = mapValues(
  MODES,
  ({ rules }) => new Map([null, ...OBJECTIVE_NAMES].map((name) => [name, withObjective(rules, name)])),
);

/** The objective that a match plays: the one asked for or else the default, and none in a mode that has none. */
export function objectiveIn(mode: ModeName, asked?: ObjectiveName | null): ObjectiveName | null {
  return MODES[mode].takes.includes("objective") ? (asked ?? DEFAULT_OBJECTIVE) : null;
}

/** The whole rules of a match without house rules: its mode's, and its objective's settings. */
export function standardRules(mode: ModeName, objective?: ObjectiveName | null): Ruleset {
  return STANDARD[mode]?.get(objectiveIn(mode, objective)) as Ruleset;
}
