import { CLASS, TEAM, XP } from "../../rules/fields.ts";
import { type Declarations, FLAG, type Row, SMALL, TEXT, viewTable } from "../../rules/kinds.ts";

export const ARENA_FIELDS = {
  tables: {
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
