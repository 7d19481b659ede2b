import { STYLE_NAMES } from "../../shared/bots/styles.ts";
import { HERO_CLASSES } from "../../shared/content/heroes.ts";
import { botCommands } from "../../shared/match/bots.ts";
import { createWorld } from "../../shared/match/create.ts";
import { step } from "../../shared/match/step.ts";
import { viewOf } from "../../shared/match/view.ts";
import { MODES } from "../../shared/modes/index.ts";
import { standingsOf } from "../../shared/modes/standings.ts";
import { diceFromSeed, pick, shuffled } from "../../shared/rules/random.ts";

const { tickRate } = MODES.arena.defaults;
const MINUTE_TICKS = 60 * tickRate;

/** A full match of eight bots, two of each class, each with a style drawn by lot. */
export function playMatch(seed) {
  const dice = diceFromSeed(-seed);
  const heroes = shuffled(dice, [...HERO_CLASSES, ...HERO_CLASSES]).map((heroClass, index) => ({
    id: index + 1,
    name: `Bot ${index + 1}`,
    class: heroClass,
    bot: true,
    style: pick(dice, STYLE_NAMES),
  }));
  const world = createWorld({ mode: "arena", seed, heroes });
  const leaders = (view) => standingsOf(view).flatMap(({ rank, id }) => (rank === 1 ? [heroes[id - 1]] : []));
  const bornAt = new Map();
  const lifeSeconds = [];
  let earlyLeaders = [];
  let view = viewOf(world);
  while (!world.over) {
    for (const event of step(
      world,
      botCommands(view, (id) => heroes[id - 1].style),
    )) {
      if (event.type === "respawn") bornAt.set(event.unit, world.tick);
      if (event.type === "death") lifeSeconds.push((world.tick - (bornAt.get(event.unit) ?? 0)) / tickRate);
    }
    view = viewOf(world);
    if (world.tick === MINUTE_TICKS) earlyLeaders = leaders(view);
  }
  return { winners: leaders(view), earlyLeaders, lifeSeconds };
}

/** Heroes who tie share a win, or the lead. A life that the final whistle cuts short is left out. */
export function summarize(matches) {
  const shareOfWins = (counts) =>
    mean(matches.map((match) => mean(match.winners.map((winner) => Number(counts(winner, match))))));
  const winsBy = (key, values) => values.map((value) => [value, shareOfWins((winner) => winner[key] === value)]);
  const lives = matches.flatMap((match) => match.lifeSeconds).sort((a, b) => a - b);
  return {
    winsByClass: winsBy("class", HERO_CLASSES),
    winsByStyle: winsBy("style", STYLE_NAMES),
    lifeQuartiles: [0.25, 0.5, 0.75].map((share) => lives[Math.floor(lives.length * share)]),
    deathsPerMatch: lives.length / matches.length,
    earlyLeaderWins: shareOfWins((winner, { earlyLeaders }) => earlyLeaders.includes(winner) / earlyLeaders.length),
  };
}

function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
