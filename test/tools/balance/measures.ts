import { HERO_CLASSES, MAP_NAMES } from "../../../shared/index.ts";
import { paceOf, shareOfWins } from "./matches.ts";
import { FIGHTERS } from "./panel.ts";

// Each measure is a line-up, how many matches it needs, and the figures that it reads from them.
// A figure is a share of those matches unless it has a `unit`; one with neither `least` nor `most` has no target.

const times = (count, player) => Array.from({ length: count }, () => player);
const sides = (first, second) => [...times(3, { ...first, team: 1 }), ...times(3, { ...second, team: 2 })];

/** The wins of the first few players of the line-up. */
const winsOfFirst = (count, target) => (matches) => [
  { name: "wins", value: shareOfWins(matches, ({ index }) => index < count), ...target },
];

function classesAndPace(matches) {
  const { orderedShare, deadShare, medianLifeSeconds } = paceOf(matches);
  return [
    ...HERO_CLASSES.map((name) => ({
      name,
      value: shareOfWins(matches, (hero) => hero.class === name),
      least: 0.15,
      most: 0.35,
    })),
    { name: "damage from orders", value: orderedShare, unit: "%", least: 0.35 },
    { name: "time spent dead", value: deadShare, unit: "%", most: 0.15 },
    { name: "median life", value: medianLifeSeconds, unit: " s", least: 15 },
  ];
}

function oneAmong(one, others, matches, target) {
  const nameOf = ({ script, bot, instant }) => `${instant ? "instant " : ""}${script ?? `${bot} bot`}`;
  const title = `one ${nameOf(one)} among five ${nameOf(others)}s`;
  return { title, players: [one, ...times(5, others)], matches, figures: winsOfFirst(1, target) };
}

const CHEAP_SCRIPTS = ["skirmisher", "vulture", "coward", "sniper", "axeman", "archer", "crowder", "dodger"];

export const MEASURES = [
  ...["normal", "hard"].map((bot) => ({
    title: `classes: ${bot} bots`,
    players: times(6, { bot }),
    matches: 400,
    figures: classesAndPace,
  })),
  ...Object.keys(FIGHTERS).map((script) => ({
    title: `classes: ${script}s`,
    players: times(6, { script }),
    matches: 400,
    figures: classesAndPace,
  })),
  ...["holder", "brawler"].map((script) => oneAmong({ script: `switching ${script}` }, { script }, 100, { most: 0.3 })),
  ...["holder", "brawler"].map((script) => ({
    title: `skills: a team of ${script}s against one that never casts`,
    players: sides({ script }, { script: `unskilled ${script}` }),
    teams: 2,
    matches: 40,
    figures: winsOfFirst(3, { least: 0.75 }),
  })),
  oneAmong({ script: "stander" }, { bot: "normal" }, 40, { most: 0.17 }),
  oneAmong({ script: "sidestepper", instant: true }, { bot: "hard" }, 40, { most: 0.17 }),
  ...[
    ["hard", "normal"],
    ["normal", "easy"],
  ].map(([better, worse]) => ({
    title: `levels: ${better} bots against ${worse} ones`,
    players: sides({ bot: better }, { bot: worse }),
    teams: 2,
    matches: 40,
    figures: winsOfFirst(3, { least: 0.75 }),
  })),
  oneAmong({ script: "holder" }, { bot: "easy" }, 40, { least: 0.5 }),
  ...MAP_NAMES.map((map) => ({
    title: `sides: team 1 of two teams of normal bots, on ${map}`,
    players: sides({ bot: "normal" }, { bot: "normal" }),
    teams: 2,
    map,
    matches: 200,
    figures: winsOfFirst(3, { least: 0.42, most: 0.58 }),
  })),
  ...CHEAP_SCRIPTS.map((script) => oneAmong({ script }, { bot: "normal" }, 30, {})),
];
