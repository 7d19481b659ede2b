/** A bot's character. Distances are in steps. */
export interface Style {
  /** How far it goes out of its way for a fight that it can win. */
  huntSteps: number;
  /** How far it goes out of its way for a better weapon. */
  lootSteps: number;
  /** The share of the time in which it ignores the odds. A bot that always ran from defeat would be no fun to fight. */
  daring: number;
  /** Whether daring makes it start a fight that it will lose, and not only stay in one. */
  reckless: boolean;
  /** Below this share of its HP it hides in a thicket to heal. */
  hidesBelow: number;
}

export const STYLES = {
  brawler: { huntSteps: 3, lootSteps: 3, daring: 0.5, reckless: true, hidesBelow: 0 },
  keeper: { huntSteps: 2, lootSteps: 2, daring: 0.35, reckless: false, hidesBelow: 0.15 },
  stalker: { huntSteps: 2, lootSteps: 4, daring: 0.25, reckless: false, hidesBelow: 0.25 },
} as const satisfies Record<string, Style>;

export type StyleName = keyof typeof STYLES;
export const STYLE_NAMES = Object.keys(STYLES) as StyleName[];

/** Three styles against four classes: when both are dealt out by id, every pairing comes up equally often. */
export function styleOfId(id: number): StyleName {
  return STYLE_NAMES[id % STYLE_NAMES.length] as StyleName;
}
