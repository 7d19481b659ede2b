// `npm run moments`: how often a world from a view plays its next ten ticks as the real one does.

import { BOT_LEVELS, OBJECTIVE_NAMES, type Setup } from "../../../shared/index.ts";
import { botsOf, sameAfterTenTicks } from "./fidelity.ts";

const GAMES: Omit<Setup, "seed">[] = [
  ...OBJECTIVE_NAMES.map((objective) => ({ mode: "arena" as const, map: "random", objective })),
  { mode: "classic" },
];

for (const game of GAMES) {
  const everyTicks = game.mode === "classic" ? 1 : 13;
  const counts = BOT_LEVELS.map((level, seed) =>
    sameAfterTenTicks({ ...game, seed, heroes: botsOf(8, level) }, everyTicks),
  );
  const sum = (of: "same" | "tries"): number => counts.reduce((total, count) => total + count[of], 0);
  const share = ((100 * sum("same")) / sum("tries")).toFixed(1);
  console.log(`${game.objective ?? game.mode}: ${share}% of ${sum("tries")} tries`);
}
