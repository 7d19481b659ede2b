import type { BotLevel } from "../../content/bot-levels.ts";

/** How well a bot plays a dungeon. No level has more HP, damage or knowledge than a player. */
export interface Level {
  /** How long a mark must have shown before it steps out of it. */
  noticeTicks: number;
  /** The share of the marks that it overlooks altogether. */
  overlooks: number;
  /** The share of its chances to cast or to strike that it takes. */
  eagerness: number;
  /** In a fight, it drinks below this share of its HP. */
  drinksBelow: number;
  /** Whether it goes for the monster that matters most, and not just the nearest. */
  choosy: boolean;
  /** Whether it looks for traps as it goes. */
  wary: boolean;
}

export const LEVELS: Readonly<Record<BotLevel, Level>> = {
  easy: { noticeTicks: 5, overlooks: 0.55, eagerness: 0.3, drinksBelow: 0.15, choosy: false, wary: false },
  normal: { noticeTicks: 3, overlooks: 0.25, eagerness: 0.8, drinksBelow: 0.3, choosy: true, wary: false },
  hard: { noticeTicks: 2, overlooks: 0, eagerness: 1, drinksBelow: 0.35, choosy: true, wary: true },
  expert: { noticeTicks: 0, overlooks: 0, eagerness: 1, drinksBelow: 0.35, choosy: true, wary: true },
};
