import { MONSTERS } from "../../content/monsters.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { ARENA_RULES } from "../arena/rules.ts";

export const DUNGEON_RULES: Ruleset = {
  ...ARENA_RULES,
  name: "Dungeon",
  settings: { ...ARENA_RULES.settings, respawn: null, shrine: null },
  monsters: MONSTERS,
};
