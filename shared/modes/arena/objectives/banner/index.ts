import type { Objective } from "../objective.ts";
import { bannerCarriedBy } from "./banner.ts";
import { hasteForBanners, isOnErrand, likeBanners, playForBanners } from "./bots.ts";
import { moveBanners } from "./carrying.ts";
import { BANNER_FIELDS } from "./fields.ts";
import { nearHome, plantBanners } from "./homes.ts";

export const banner: Objective<typeof BANNER_FIELDS> = {
  title: "Banner",
  summary: "Carry the enemy's banner to your own, and keep yours at home.",
  map: "forts",
  needsTeams: true,
  fields: BANNER_FIELDS,
  // The fallen stay away for longer, so that a won fight opens the way.
  changes: { respawn: { afterTicks: 50, shieldTicks: 20, switchCostsLevels: true, randomClass: false } },
  setUp(world) {
    const settings = world.rules.settings.banner;
    if (!settings) return;
    world.winsNeeded = settings.captures;
    plantBanners(world);
  },
  spawnPlace: nearHome,
  score: moveBanners,
  goals: (view) => view.banners,
  plan: playForBanners,
  liking: likeBanners,
  temper: (outlook) => ({ haste: hasteForBanners(outlook) }),
  isWanted: (view, foe) => bannerCarriedBy(view, foe) !== undefined,
  isUrgent: isOnErrand,
  mayHeed: ({ me, view }) => !bannerCarriedBy(view, me),
};
