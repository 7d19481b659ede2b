import { HERO_CLASSES, OBJECTIVE_NAMES } from "../../../shared/index.ts";
import { OBJECTIVES } from "../../../shared/modes/arena/objectives/all.ts";
import { standardRules } from "../../../shared/modes/standard-rules.ts";
import { CASUAL_SCRIPTS } from "./casual.ts";
import { FRESH_SCRIPTS } from "./fresh.ts";
import { student as freshStudent } from "./fresh-student.ts";
import { paceOf, playMatch, pointsOfClass, shareOfSideWins, shareOfWins, winsOfRelic } from "./matches.ts";
import { CHEAP_PLANS, FIGHTERS } from "./panel.ts";
import { student } from "./student.ts";

// Each measure is a line-up, how many matches it needs, and the figures that it reads from them.
// A figure is a share of those matches unless it has a `unit`; one with neither `least` nor `most` has no target.

/** More, where cheap plans come near their limit. */
const CHEAP_MATCHES = { banner: 60, "last-stand": 60 };

const times = (count, player) => Array.from({ length: count }, () => player);
const sides = (first, second) => ({
  players: [...times(3, { ...first, team: 1 }), ...times(3, { ...second, team: 2 })],
  teams: 2,
  mirrored: true,
});

const winsOfFirstTeam = (target) => (matches) => [
  { name: "wins", value: shareOfWins(matches, ({ index }) => index < 3), ...target },
];

function classes(matches) {
  return HERO_CLASSES.map((name) => ({
    name,
    value: pointsOfClass(matches, name),
    unit: "%",
    least: 0.88,
    most: 1.12,
  }));
}

function pace(matches) {
  const { orderedShare, deadShare, crowdedShare, medianLifeSeconds, meanSeconds } = paceOf(matches);
  return [
    { name: "life beside two or more", value: crowdedShare, unit: "%", most: 0.35 },
    { name: "damage from orders", value: orderedShare, unit: "%", least: 0.35 },
    { name: "time spent dead", value: deadShare, unit: "%" },
    { name: "median life", value: medianLifeSeconds, unit: " s", least: 15 },
    { name: "length", value: meanSeconds, unit: " s" },
  ];
}

/** Half time is half of the time that the match lasted. Matches that were level then are left out. */
function halfTime(matches) {
  const led = matches.filter(({ halfTimeLeader }) => halfTimeLeader);
  const value = led.filter(({ halfTimeLeader, winner }) => halfTimeLeader === winner).length / led.length;
  return [{ name: "half-time leader wins", value, count: led.length, least: 0.55, most: 0.8 }, ...pace(matches)];
}

/** Where an objective needs teams, the one wins with its team, so an even share is a half and not a sixth. */
function oneAmong(title, one, others, matches, most) {
  const figures = (played) => [{ name: "wins", value: shareOfSideWins(played, ({ index }) => index === 0), most }];
  return { title, players: [one, ...times(5, others)], matches, figures };
}

function measuresOf(objective) {
  const { needsTeams, map } = OBJECTIVES[objective];
  const fighters = [
    ["expert", { bot: "expert" }],
    ...Object.entries({ ...FIGHTERS, ...CASUAL_SCRIPTS, ...FRESH_SCRIPTS }).map(([name, script]) => [name, { script }]),
  ];
  return [
    ...["normal", "hard"].flatMap((bot) =>
      needsTeams ? [] : { title: `pace: ${bot} bots alone`, players: times(6, { bot }), matches: 10, figures: pace },
    ),
    { title: "pace: normal bots in teams", ...sides({ bot: "normal" }, { bot: "normal" }), matches: 10, figures: pace },
    {
      title: "way back: hard bots in teams",
      ...sides({ bot: "hard" }, { bot: "hard" }),
      matches: needsTeams ? 240 : 80,
      figures: halfTime,
    },
    ...fighters.flatMap(([name, player]) =>
      [6, 8].map((count) => ({
        title: `classes: ${count} ${name}s`,
        players: times(count, player),
        matches: player.bot ? 40 : 60,
        figures: classes,
      })),
    ),
    {
      title: "second skill: hard bots against hard bots that never use it",
      ...sides({ bot: "hard" }, { bot: "hard", without: 2 }),
      matches: 60,
      figures: winsOfFirstTeam({ least: 0.65 }),
    },
    ...[
      ["expert", "hard", 40, 0.85],
      ["hard", "normal", 20, 0.65],
      ["normal", "easy", 20, 0.65],
    ].map(([better, worse, matches, least]) => ({
      title: `levels: ${better} bots against ${worse} ones`,
      ...sides({ bot: better }, { bot: worse }),
      matches,
      figures: winsOfFirstTeam({ least }),
    })),
    ...Object.entries({ student, "fresh student": freshStudent }).map(([name, script]) =>
      oneAmong(`${name}: one among experts`, { script, instant: true }, { bot: "expert" }, 60, 0.17),
    ),
    ...Object.entries(CHEAP_PLANS).map(([name, script]) =>
      oneAmong(
        `cheap plan: one ${name} among normal bots`,
        { script },
        { bot: "normal" },
        CHEAP_MATCHES[objective] ?? 20,
        0.3,
      ),
    ),
    {
      title: `sides: team 1 of two teams of normal bots, on ${map}`,
      ...sides({ bot: "normal" }, { bot: "normal" }),
      map,
      matches: 60,
      figures: winsOfFirstTeam({ least: 0.35, most: 0.65 }),
    },
  ].map((measure) => ({ ...measure, objective, title: `${objective}: ${measure.title}` }));
}

export const MEASURES = [
  ...OBJECTIVE_NAMES.flatMap(measuresOf),
  {
    title: "relics: hard bots, in each objective in turn",
    matches: 320,
    play: (seed) =>
      playMatch(
        { players: times(6, { bot: "hard" }), objective: OBJECTIVE_NAMES[seed % OBJECTIVE_NAMES.length] },
        seed,
      ),
    figures: (matches) =>
      Object.keys(standardRules("arena").relics).map((name) => ({
        name,
        ...winsOfRelic(matches, name),
        least: 0.4,
        most: 0.6,
      })),
  },
];
