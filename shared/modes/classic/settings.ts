import type { Settings } from "../../rules/settings.ts";

const UNCHANGED = { knight: 1, pyromancer: 1, rogue: 1, wizard: 1 };

/** The course's rules as they are: a round a tick, and nothing laid over the formulas. */
export const CLASSIC_SETTINGS: Settings = {
  stepTicks: 1,
  roundTicks: 1,
  contact: false,
  hpScale: UNCHANGED,
  homeBonus: UNCHANGED,
  minBattleShare: 0,
  holds: null,
  maxLevel: null,
  xpScale: 1,
  killPoints: 0,
  startingWeapon: null,
  respawn: null,
  healing: null,
};
