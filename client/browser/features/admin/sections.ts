import type { FunctionComponent } from "preact";
import { Announce } from "./announce.tsx";
import { Bans } from "./bans.tsx";
import { Content } from "./content.tsx";
import { Health } from "./health.tsx";
import { Names } from "./names.tsx";
import { ActionRecord } from "./record.tsx";
import { Reports } from "./reports.tsx";
import { Ladder, Matches } from "./results.tsx";
import { Sessions } from "./sessions.tsx";

/** The console's tabs, by their titles and in their order. */
export const SECTIONS: Record<string, FunctionComponent> = {
  Health,
  Sessions,
  Reports,
  Announce,
  Bans,
  Names,
  Content,
  Matches,
  Ladder,
  Record: ActionRecord,
};

/** The routes that list what waits for the operator's decision. Their tabs show the count. */
export const WAITING: Record<string, string> = { Reports: "/reports", Content: "/submissions" };
