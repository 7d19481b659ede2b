import { DAGGER } from "../../content/weapons.ts";
import type { Settings } from "../../rules/settings.ts";

/** `npm run balance` measures what a change here does. */
export const ARENA_SETTINGS: Settings = {
  stepTicks: 3,
  roundTicks: 8,
  contact: true,
  // With more HP the Knight wins too many matches, so it owes its home duels to a larger bonus.
  hpScale: { knight: 3.8, pyromancer: 5.7, rogue: 8, wizard: 10.5 },
  // Events carry these with two decimals.
  homeBonus: { knight: 2.3, pyromancer: 1.75, rogue: 1.7, wizard: 2.3 },
  minBattleShare: 0.05,
  holds: { ticks: { slam: { away: 5, atHome: 5 }, paralysis: { away: 15, atHome: 30 } }, immunityTicks: 20 },
  // Uncapped, Drain wins every match.
  maxLevel: 3,
  // A strike earns its damage as XP, which would dwarf the classic thresholds.
  xpScale: 10,
  killPoints: 3,
  startingWeapon: DAGGER,
  respawn: { afterTicks: 40, shieldTicks: 20 },
  healing: { afterTicks: 40, everyTicks: 10, share: 0.1 },
};

export const SHRINE = {
  lifeTicks: 300,
  warningTicks: 50,
  payEveryTicks: 10,
  pointsPerPay: 1,
  /** With more heroes than this there are two shrines. */
  heroesForOne: 8,
} as const;
