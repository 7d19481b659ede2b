import type { BotLevel } from "../content/bot-levels.ts";

/** How well a bot plays. No level has more HP, damage or knowledge than a player. */
export interface Level {
  /** How many steps it orders at a time. It thinks again when they are taken, so it needs no memory. */
  stride: number;
  /** How long a mark must have shown before it steps out of it. It may still think too late to get away. */
  noticeTicks: number;
  /** The share of its chances to cast or to strike that it takes. */
  eagerness: number;
  /** The share of its casts that go where it means them to. The rest go a tile or two wide. */
  aim: number;
  /** Whether it looks for the best victim, and minds where its skill will leave it, or just takes the nearest. */
  choosy: boolean;
  /** The share of the time in which it pays no heed to the ground. */
  heedless: number;
  /** How long before the objective moves on it sets out for the next. */
  leavesEarlyTicks: number;
  /** How many steps of a walk it weighs before it sets out. */
  foresight: number;
  /** Whether it minds what its friends are doing, and leaves to them what they can do better. */
  playsWithTeam: boolean;
}

export const LEVELS: Readonly<Record<BotLevel, Level>> = {
  easy: {
    stride: 3,
    noticeTicks: Number.POSITIVE_INFINITY,
    eagerness: 0.3,
    aim: 0.4,
    choosy: false,
    heedless: 0.9,
    leavesEarlyTicks: 0,
    foresight: 1,
    playsWithTeam: false,
  },
  normal: {
    stride: 2,
    noticeTicks: 5,
    eagerness: 0.8,
    aim: 0.95,
    choosy: false,
    heedless: 0.25,
    leavesEarlyTicks: 10,
    foresight: 2,
    playsWithTeam: false,
  },
  hard: {
    stride: 1,
    noticeTicks: 4,
    eagerness: 1,
    aim: 1,
    choosy: true,
    heedless: 0,
    leavesEarlyTicks: 30,
    foresight: 2,
    playsWithTeam: false,
  },
  expert: {
    stride: 1,
    noticeTicks: 0,
    eagerness: 1,
    aim: 1,
    choosy: true,
    heedless: 0,
    leavesEarlyTicks: 10,
    foresight: 4,
    playsWithTeam: true,
  },
};
