import type { ObjectiveLooks } from "../../../looks.ts";

export const banner: ObjectiveLooks = {
  blurb: "Carry the enemy's banner to your own, and keep yours at home.",
  win: "capture",
  isInPlay: (settings) => Boolean(settings.banner),
  fetchRest: () => import("./looks.ts").then(({ LOOKS }) => LOOKS),
};
