import type { BotLevel } from "../../../shared/content/bot-levels.ts";
import type { Setup } from "../../../shared/modes/mode.ts";
import type { Standing } from "../../../shared/modes/standings.ts";

/** A few matches that are the same every time. The bot plays one with each class. */
export interface Challenge {
  /** For the command line, and for the replay's file. */
  name: string;
  /** What to do in each match. */
  task: string;
  /** Shown to whoever is stuck at it. */
  hint: string;
  /** The first match has this seed, and the others those after it. */
  game: Omit<Setup, "mode" | "heroes">;
  /** Null is a hero who only stands there. With teams they are one team, and the bot plays as many heroes. */
  rivals: readonly (BotLevel | null)[];
  /** What the bot's hero must reach. Without it, the bot must win. */
  target?: { of: keyof Pick<Standing, "points" | "kills">; least: number };
  /** In how many of the matches. */
  needed: number;
}

/**
 * The easiest first. The seeds are chosen so that each built-in level passes all up to some point and none beyond, and
 * a test holds them to that. After a change to the rules or to the bots, some may need other seeds.
 */
export const CHALLENGES: readonly Challenge[] = [
  {
    name: "reach-the-shrine",
    task: "Earn a point at the shrine",
    hint: 'Answer with [{"type":"goto","row":…,"col":…}], for the place of a row of view.shrines.',
    game: { seed: 108, map: "open", durationTicks: 150 },
    rivals: [],
    target: { of: "points", least: 1 },
    needed: 4,
  },
  {
    name: "follow-the-shrine",
    task: "Earn 40 points while the shrine moves",
    hint: "A shrine closes at its closesAt, and the next is listed before it opens. Choose again in every turn.",
    game: {
      seed: 200,
      map: "canyon",
      durationTicks: 600,
      ruleset: "settings: { shrine: { lifeTicks: 150, finalFactor: 1 } }",
    },
    rivals: [],
    target: { of: "points", least: 40 },
    needed: 4,
  },
  {
    name: "first-blood",
    task: "Slay a hero who stands still",
    hint: 'There is no shrine here. Go to the other row of view.units, and add {"type":"strike"} and {"type":"skill"}.',
    game: { seed: 300, map: "open", durationTicks: 400, ruleset: "settings: { shrine: none }" },
    rivals: [null],
    target: { of: "kills", least: 1 },
    needed: 4,
  },
  {
    name: "beat-easy",
    task: "Beat an easy bot at the shrine",
    hint: "While anybody on a shrine fights, it pays only those who hit. And a hero hits harder on its home ground.",
    game: { seed: 400, map: "random", durationTicks: 600 },
    rivals: ["easy"],
    needed: 3,
  },
  {
    name: "take-turf",
    task: "Beat three easy bots at Turf",
    hint: "Walk on tiles that view.turf does not list as yours. Your home ground counts double, and skills take tiles too.",
    game: { seed: 500, objective: "turf", map: "meadows", durationTicks: 400 },
    rivals: ["easy", "easy", "easy"],
    needed: 3,
  },
  {
    name: "carry-the-banner",
    task: "Beat two easy bots at Banner",
    hint: "Your program plays each of two heroes. Bring their banner to your homeRow and homeCol while yours is there.",
    game: { seed: 600, objective: "banner", map: "forts", teams: 2, durationTicks: 600 },
    rivals: ["easy", "easy"],
    needed: 3,
  },
  {
    name: "beat-normal",
    task: "Beat two normal bots at Banner",
    hint: "A carrier drops the banner when a skill moves it, its own too. Share the work: the lower id could guard.",
    game: { seed: 712, objective: "banner", map: "random", teams: 2, durationTicks: 600 },
    rivals: ["normal", "normal"],
    needed: 3,
  },
  {
    name: "outlast",
    task: "Beat three normal bots at Last stand",
    hint: "Keep within the bounds of view.rounds, and let the others fight first. If time runs out, the most HP wins.",
    game: { seed: 804, objective: "last-stand", map: "caldera", durationTicks: 900 },
    rivals: ["normal", "normal", "normal"],
    needed: 3,
  },
  {
    name: "beat-hard",
    task: "Beat a hard bot at the shrine",
    hint: "Fetch a better weapon from view.items, step off view.casts, and aim at an enemy who cannot step away.",
    game: { seed: 900, map: "random", durationTicks: 600 },
    rivals: ["hard"],
    needed: 3,
  },
  {
    name: "beat-the-experts",
    task: "Beat an expert at the shrine",
    hint: "An expert weighs every walk of three steps: what will land on it, and how a battle would go. Look further.",
    game: { seed: 1004, map: "random", durationTicks: 600 },
    rivals: ["expert"],
    needed: 3,
  },
];
