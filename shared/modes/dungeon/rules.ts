import type { Growth } from "../../content/heroes.ts";
import { ABILITIES } from "../../content/heroes.ts";
import { MONSTERS } from "../../content/monsters.ts";
import { CLASS_SKILLS, SKILLS } from "../../content/skills.ts";
import { DAGGER, WEAPONS } from "../../content/weapons.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { builtInClasses, changed } from "../../rules/ruleset.ts";
import { ARENA_RULES } from "../arena/rules.ts";

const CLASSES = {
  knight: { hp: { base: 3420, perLevel: 304 }, homeBonus: 2.3 },
  pyromancer: { hp: { base: 2850, perLevel: 285 }, homeBonus: 1.75 },
  rogue: { hp: { base: 4800, perLevel: 320 }, homeBonus: 1.7 },
  wizard: { hp: { base: 4200, perLevel: 315 }, homeBonus: 2.3 },
};

const SKILL_DAMAGE: Growth = { base: 380, perLevel: 30 };

/** Heroes move and fight as in the arena, but with the course's abilities, and HP to match the monsters'. */
export const DUNGEON_RULES: Ruleset = {
  name: "Dungeon",
  settings: {
    ...ARENA_RULES.settings,
    rockStopsShots: false,
    minBattleShare: 0.05,
    holds: { ticks: { slam: { away: 5, atHome: 5 }, paralysis: { away: 15, atHome: 30 } }, immunityTicks: 20 },
    xpScale: 10,
    killPoints: 3,
    assistShare: 0,
    startingWeapon: DAGGER,
    respawn: null,
    healing: { afterTicks: 40, everyTicks: 10, share: 0.1 },
    shrine: null,
  },
  classes: builtInClasses((name) => ({ ...CLASSES[name], skill: CLASS_SKILLS[name] })),
  abilities: ABILITIES,
  skills: changed(SKILLS, () => ({ damage: SKILL_DAMAGE })),
  weapons: WEAPONS,
  monsters: MONSTERS,
};
