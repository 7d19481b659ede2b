import type { Objective } from "../objective.ts";
import { fearLava, isInDanger, outlast, temperInLava } from "./bots.ts";
import { LAST_STAND_FIELDS } from "./fields.ts";
import { burnInLava, openRound, playRound, resumeRound, ticksToNextRound } from "./rounds.ts";

export const lastStand: Objective<typeof LAST_STAND_FIELDS> = {
  title: "Last stand",
  summary: "Outlast the others while the lava closes in, and win the round.",
  map: "caldera",
  fields: LAST_STAND_FIELDS,
  // Rest heals slowly, so that a round wears everybody down.
  changes: { fallenSkill: "haunt", healing: { afterTicks: 40, everyTicks: 10, share: 0.03 } },
  setUp(world) {
    const settings = world.rules.settings["last-stand"];
    if (!settings) return;
    world.winsNeeded = settings.rounds;
    openRound(world, settings, 1);
  },
  resume: resumeRound,
  respawnTicks: ticksToNextRound,
  hurt: burnInLava,
  score: playRound,
  goals: (view) => view.rounds,
  plan: outlast,
  liking: fearLava,
  temper: temperInLava,
  isUrgent: isInDanger,
  mayHeed: (outlook, tile) => !isInDanger({ ...outlook, me: { ...outlook.me, row: tile.row, col: tile.col } }),
};
