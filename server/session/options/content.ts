import { MAP_NAMES, MAPS } from "../../../shared/content/maps.ts";
import { MODIFIER_NAMES, MODIFIERS } from "../../../shared/content/modifiers.ts";
import { DEFAULT_OBJECTIVE, OBJECTIVE_NAMES, OBJECTIVES } from "../../../shared/modes/arena/objectives/all.ts";
import type { Content, ContentEntry } from "../../../shared/protocol/api.ts";

function entryOf<Name extends string>(name: Name, { title, summary }: Omit<ContentEntry, "name">): ContentEntry<Name> {
  return { name, title, summary };
}

/** What ships with the game. The built-in dungeon and rules need no name: a session that asks for none gets them. */
export const BUILT_IN_CONTENT: Content = {
  objectives: [...new Set([DEFAULT_OBJECTIVE, ...OBJECTIVE_NAMES])].map((name) => {
    const { map = null, needsTeams = false } = OBJECTIVES[name];
    return { ...entryOf(name, OBJECTIVES[name]), map, needsTeams };
  }),
  modifiers: MODIFIER_NAMES.map((name) => entryOf(name, MODIFIERS[name])),
  maps: MAP_NAMES.map((name) => entryOf(name, MAPS[name])),
  dungeons: [],
  rulesets: [],
};
