import { HERO_CLASSES } from "../../../shared/index.ts";
import { generateDungeon } from "../../../shared/modes/dungeon/generate.ts";
import { fightWhatBars, playRun, runPastEverything } from "./dungeon-runs.ts";
import { canBeWon } from "./dungeon-solver.ts";

// These have the form of the arena's measures, and each brings its own way to `play` a seed.

const wins = (runs, target) => ({ name: "wins", value: runs.filter(({ won }) => won).length / runs.length, ...target });

function runs(title, setup, matches, target, moreFigures = (_runs) => []) {
  return {
    title: `dungeon: ${title}`,
    matches,
    play(seed) {
      const { won, minutes } = playRun({ ...setup, seed });
      return { won, minutes };
    },
    figures: (played) => [wins(played, target), ...moreFigures(played)],
  };
}

function lengths(played) {
  const seconds = played.flatMap(({ won, minutes }) => (won ? Math.round(60 * minutes) : [])).sort((a, b) => a - b);
  const places = { shortest: 0, median: seconds.length >> 1, longest: -1 };
  return Object.entries(places).map(([name, place]) => ({
    name: `${name} won run`,
    value: seconds.at(place) ?? 0,
    unit: " s",
    least: 240,
    most: 600,
  }));
}

export const DUNGEON_MEASURES = [
  runs("three bots on easy", { difficulty: "easy" }, 60, { least: 0.9 }),
  runs("three bots on normal", {}, 120, { least: 0.55, most: 0.85 }, lengths),
  runs("three bots on hard", { difficulty: "hard" }, 120, { least: 0.1, most: 0.4 }),
  runs("a party that fights only what bars its way", { play: fightWhatBars, botLevel: "hard" }, 40, { most: 0.2 }),
  runs("a party that runs past everything", { play: runPastEverything }, 20, { most: 0.2 }),
  ...HERO_CLASSES.map((name) =>
    runs(`a ${name} alone on easy`, { classes: [name], difficulty: "easy" }, 30, { least: 0.5 }),
  ),
  ...["easy", "hard"].map((botLevel) => runs(`three ${botLevel} bots on normal`, { botLevel }, 40, {})),
  runs("three bots in The Sunken Keep on normal", { rooms: undefined }, 40, {}),
  {
    title: "dungeon: generated ones of 5 to 400 rooms",
    matches: 396,
    play: (seed) => ({ won: canBeWon(generateDungeon(seed, 5 + (seed % 396))) }),
    figures: (solved) => [{ ...wins(solved, { least: 1 }), name: "can be won" }],
  },
];
