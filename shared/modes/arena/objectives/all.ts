// This file brings in the code of every objective, so the page loads it only on demand.

import { defaultsOf, type Fields } from "../../../rules/kinds.ts";
import type { Ruleset } from "../../../rules/ruleset.ts";
import * as index from "./index.ts";
import type { Objective, ObjectiveName } from "./objective.ts";

export const OBJECTIVES: Readonly<Record<ObjectiveName, Objective>> = { ...index };
export const OBJECTIVE_NAMES = Object.keys(OBJECTIVES) as readonly ObjectiveName[];
export const DEFAULT_OBJECTIVE = OBJECTIVE_NAMES.find((name) => OBJECTIVES[name].isDefault) as ObjectiveName;

/** The settings of each objective that has any, by its name. */
export const OBJECTIVE_SETTINGS: Readonly<Record<string, Fields>> = Object.fromEntries(
  Object.entries(OBJECTIVES).flatMap(([name, { fields }]) => (fields.settings ? [[name, fields.settings]] : [])),
);

/** The objective of a world, or of a view's `match`. */
export function objectiveOf({ objective }: { objective: ObjectiveName | null }): Objective | undefined {
  return objective ? OBJECTIVES[objective] : undefined;
}

/** A mode's rules, with the settings of one objective and with the others switched off. */
export function withObjective(rules: Ruleset, played: ObjectiveName | null): Ruleset {
  const settings = Object.entries(OBJECTIVE_SETTINGS).map(([name, fields]) => [
    name,
    name === played ? defaultsOf(fields) : null,
  ]);
  const changes = played && OBJECTIVES[played].changes;
  return { ...rules, settings: { ...rules.settings, ...changes, ...Object.fromEntries(settings) } };
}
