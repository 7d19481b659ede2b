// `npm run schemas` writes docs/schemas/ and the sample of a turn afresh.

import { writeFileSync } from "node:fs";
import { botCommands, createWorld, step, viewOf } from "../../../shared/index.ts";
import { generateSchemas, SCHEMAS_FOLDER } from "./generate.ts";

/** The first tick of a match between two teams in which most of the view's tables have a row. */
function sampleTurn() {
  const heroes = [
    { id: 1, name: "Ana", class: "pyromancer", bot: true },
    { id: 2, name: "Bo", class: "rogue", bot: true },
  ];
  const world = createWorld({ mode: "arena", seed: 1, seats: 2, map: "random", teams: 2, heroes });
  while (!world.over) {
    const events = step(world, botCommands(viewOf(world)));
    const view = viewOf(world);
    if (events.length > 0 && view.casts.length > 0 && view.patches.length > 0)
      return { type: "turn", you: 1, view, events };
  }
  throw new Error("That match had no such tick. Try another seed.");
}

for (const [name, value] of Object.entries({ ...generateSchemas(), "../sample-turn.json": sampleTurn() })) {
  writeFileSync(new URL(name, SCHEMAS_FOLDER), `${JSON.stringify(value, null, 2)}\n`);
}
