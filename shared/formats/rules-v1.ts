import { DAGGER } from "../content/weapons.ts";
import { CLASSIC_RULES } from "../modes/classic/rules.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { withScaledSettings } from "../rules/scaled-settings.ts";
import type { ModeName } from "../rules/world.ts";
import { DUNGEON_V1, MONSTERS_V1 } from "./dungeon-v1.ts";

// The rules that checkpoints and replays of the first release were played by. They held no ruleset of their own.
// The tests of stored matches fail if a table that is borrowed here changes: then freeze a copy of it.

const SCALES = {
  hpScale: { knight: 3.8, pyromancer: 5.7, rogue: 8, wizard: 10.5 },
  homeBonus: { knight: 2.3, pyromancer: 1.75, rogue: 1.7, wizard: 2.3 },
};

const ARENA: Ruleset = withScaledSettings(
  {
    ...CLASSIC_RULES,
    name: "Arena",
    settings: {
      stepTicks: 3,
      roundTicks: 8,
      contact: true,
      rockStopsShots: false,
      minBattleShare: 0.05,
      holds: { ticks: { slam: { away: 5, atHome: 5 }, paralysis: { away: 15, atHome: 30 } }, immunityTicks: 20 },
      maxLevel: 3,
      xpScale: 10,
      killPoints: 3,
      assistShare: 0,
      startingWeapon: DAGGER,
      respawn: { afterTicks: 40, shieldTicks: 20 },
      healing: { afterTicks: 40, everyTicks: 10, share: 0.1 },
      shrine: {
        lifeTicks: 300,
        warningTicks: 50,
        payEveryTicks: 10,
        pointsPerPay: 1,
        claimTicks: 0,
        site: "patch",
        heroesForOne: 8,
      },
    },
  },
  SCALES,
);

export const RULES_V1: Readonly<Record<ModeName, Ruleset>> = {
  arena: ARENA,
  classic: CLASSIC_RULES,
  dungeon: {
    ...ARENA,
    name: "Dungeon",
    settings: { ...ARENA.settings, respawn: null, shrine: null },
    monsters: MONSTERS_V1,
    dungeon: DUNGEON_V1,
  },
};
