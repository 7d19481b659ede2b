import { teamsIn } from "../../../shared/modes/standard-rules.ts";
import { objectiveAfter } from "../../../shared/protocol/rotation.ts";
import { defaultMapOf } from "../../defaults.ts";
import type { SessionOptions } from "../state.ts";
import { BUILT_IN_CONTENT } from "./content.ts";

/** The same game with the next objective, on that objective's own map. */
export function nextInRotation(options: SessionOptions): SessionOptions {
  const { setup, chosenTeams } = options;
  const { name: objective, map } = objectiveAfter(BUILT_IN_CONTENT, setup.objective);
  const teams = teamsIn(objective, chosenTeams);
  const next = { ...setup, objective, teams, map: map ?? defaultMapOf(setup.mode) };
  return { ...options, setup: next, offeredMap: undefined };
}
