import type { ObjectiveLooks } from "../../../looks.ts";

export const lastStand: ObjectiveLooks = {
  blurb: "Outlast the others while the lava closes in, and win the round.",
  win: "round",
  isInPlay: (settings) => Boolean(settings["last-stand"]),
  fetchRest: () => import("./looks.ts").then(({ LOOKS }) => LOOKS),
};
