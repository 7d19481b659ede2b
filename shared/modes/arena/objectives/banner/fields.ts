import { TEAM } from "../../../../rules/fields.ts";
import {
  decimal,
  PLACE,
  type Row,
  SMALL,
  type Stored,
  shown,
  TIMER,
  table,
  UNIT_ID,
  whole,
} from "../../../../rules/kinds.ts";
import type { ObjectiveDeclarations } from "../objective.ts";

export const BANNER_FIELDS = {
  tables: {
    /** One for each team, whose number is its id. It is at home, carried, or lying where it was dropped. */
    banners: table({
      ...PLACE,
      homeRow: SMALL,
      homeCol: SMALL,
      /** The enemy who has it, or 0. */
      carrier: UNIT_ID,
      /** When a dropped one goes home by itself. Otherwise it is 0. */
      returnsAt: TIMER,
      /** Until then nobody can take it. */
      readyAt: TIMER,
    }),
  },
  events: {
    /** `team` is whose banner it is. */
    bannerTaken: { unit: UNIT_ID, team: TEAM },
    bannerDropped: { unit: UNIT_ID, team: TEAM },
    /** `unit` is 0 if it went home by itself. */
    bannerReturned: { unit: UNIT_ID, team: TEAM },
    bannerCaptured: { unit: UNIT_ID, team: TEAM },
  },
  settings: {
    captures: shown(whole(1, 100), 3),
    /** What carrying one adds to each step. It is a tick less for a team that is behind. */
    burdenTicks: shown(whole(0, 100), 2),
    /** How long a dropped one lies. */
    returnTicks: shown(whole(1, 10_000), 100),
    /** How long a captured one cannot be taken again. */
    restTicks: shown(whole(0, 10_000), 100),
    /** For each hero of the team that makes a capture. */
    capturePoints: shown(decimal(0, 1000), 20),
    /** For the hero who takes one from its home, or sends its own back there. */
    touchPoints: shown(decimal(0, 1000), 1),
  },
} satisfies ObjectiveDeclarations;

export interface Banner extends Row<typeof BANNER_FIELDS.tables.banners> {}
export interface BannerSettings extends Stored<typeof BANNER_FIELDS.settings> {}
