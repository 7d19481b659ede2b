import type { Objective } from "../objective.ts";
import { holdShrine, likeShrine, temperAtShrines } from "./bots.ts";
import { SHRINE_FIELDS } from "./fields.ts";
import { grantClaim, payBounties, payShrines } from "./pay.ts";
import { announceShrines, moveShrines } from "./sites.ts";

export const shrine: Objective<typeof SHRINE_FIELDS> = {
  title: "Shrine",
  summary: "Stand on a shrine to earn points, and fight for your share of them.",
  map: "altars",
  isDefault: true,
  fields: SHRINE_FIELDS,
  setUp: (world, heroes) => announceShrines(world, 0, heroes),
  onHit: grantClaim,
  timersOnHit: ({ shrine }): Record<string, number> => (shrine?.claimTicks ? { claimUntil: shrine.claimTicks } : {}),
  score(tick) {
    payBounties(tick);
    payShrines(tick);
    moveShrines(tick);
  },
  goals: (view) => view.shrines,
  plan: holdShrine,
  liking: likeShrine,
  temper: temperAtShrines,
};
