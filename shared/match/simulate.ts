import { Chronicle } from "../formats/chronicle.ts";
import { formatStandings } from "../formats/scenario.ts";
import type { Scenario } from "../modes/classic/scenario.ts";
import { createWorld } from "./create.ts";
import { step } from "./step.ts";

/** Plays a scenario to its end. The result is its standings, after a chronicle if it has angels. */
export function simulateScenario(scenario: Scenario): string {
  const world = createWorld({ mode: "classic", seed: 0, scenario });
  const chronicle = scenario.angels && new Chronicle(world);
  while (!world.over) {
    const events = step(world);
    chronicle?.addRound(events);
  }
  return (chronicle?.text ?? "") + formatStandings(world.units);
}
