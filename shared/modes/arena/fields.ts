import { CLASS, TEAM, XP } from "../../rules/fields.ts";
import {
  type Declarations,
  FLAG,
  type Row,
  SMALL,
  sharedList,
  shown,
  TEXT,
  table,
  viewTable,
} from "../../rules/kinds.ts";

export const ARENA_FIELDS = {
  world: {
    /** Those that are switched on. The match's rules already have what they change. */
    modifiers: shown(sharedList(TEXT), []),
    /** The wins at which a side takes the match, or 0 where only points count. */
    winsNeeded: shown(SMALL, 0),
  },
  tables: {
    /** The captures or rounds of each side that has any. A row's id is the side's team. */
    wins: table({ count: SMALL }),
    /** The heroes who have left an arena, and keep their places in the standings. */
    leavers: viewTable({
      name: TEXT,
      class: CLASS,
      team: TEAM,
      bot: FLAG,
      points: SMALL,
      kills: SMALL,
      deaths: SMALL,
      level: SMALL,
      xp: XP,
    }),
  },
} satisfies Declarations;

export interface Leaver extends Row<typeof ARENA_FIELDS.tables.leavers> {}
