// How much fighting a match has had, and whether that is about what real bots make of the same match.

import { CLASS_SKILLS } from "../../../dist/shared/content/class-skills.js";

const SECOND_SKILLS = Object.values(CLASS_SKILLS).map(({ secondSkill }) => secondSkill);

const eventsOf =
  (...types) =>
  ({ events }) =>
    events.filter(({ type }) => types.includes(type)).length;

/** What each count gains in one tick. */
const COUNTS = {
  deaths: eventsOf("death"),
  blows: eventsOf("hit", "strike"),
  skills: eventsOf("skillLand"),
  secondSkills: ({ events }) =>
    events.filter(({ type, skill }) => type === "skillLand" && SECOND_SKILLS.includes(skill)).length,
  relics: eventsOf("relic"),
  hiddenTicks: ({ units }) => units.filter(({ hidden }) => hidden).length,
  heroTicks: ({ units }) => units.length,
};

/** The players' share of the bots' deaths, blows and skills must be within these. */
const SHARE = { least: 0.55, most: 1.5 };
/** A short run has few deaths, so a count may also be off by so many standard deviations, or twice as many upward. */
const DEVIATIONS = 4;
/** These come in bursts. So the players need only have had some, and only once the bots have had this many. */
const SOME_ONCE = { secondSkills: 20, relics: 200, hiddenTicks: 2000 };

const tallyOf = (countOf) => Object.fromEntries(Object.keys(COUNTS).map((name) => [name, countOf(name)]));

export function emptyTally() {
  return tallyOf(() => 0);
}

export function addToTally(tally, moment) {
  return tallyOf((name) => tally[name] + COUNTS[name](moment));
}

export function sumOfTallies(tallies) {
  return tallyOf((name) => tallies.reduce((total, tally) => total + tally[name], 0));
}

/** Says how the players' fight was unlike the bots' over the same ticks, or returns null. */
export function findUnrealFight(players, bots) {
  const isOff = (name) => {
    const slack = DEVIATIONS * Math.sqrt(bots[name] + 1);
    return players[name] < SHARE.least * bots[name] - slack || players[name] > SHARE.most * bots[name] + 2 * slack;
  };
  const isMissing = (name) => players[name] === 0 && bots[name] >= SOME_ONCE[name];
  const name = ["deaths", "blows", "skills"].find(isOff) ?? Object.keys(SOME_ONCE).find(isMissing);
  return name ? `the players' count of ${name} is ${players[name]}, where normal bots have ${bots[name]}` : null;
}
