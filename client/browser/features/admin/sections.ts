import type { FunctionComponent } from "preact";
import { Bans } from "./bans.tsx";
import { Content } from "./content.tsx";
import { Health } from "./health.tsx";
import { Names } from "./names.tsx";
import { ActionRecord } from "./record.tsx";
import { Ladder, Matches } from "./results.tsx";
import { Sessions } from "./sessions.tsx";

/** The console's tabs, by their titles and in their order. */
export const SECTIONS: Record<string, FunctionComponent> = {
  Health,
  Sessions,
  Bans,
  Names,
  Content,
  Matches,
  Ladder,
  Record: ActionRecord,
};
