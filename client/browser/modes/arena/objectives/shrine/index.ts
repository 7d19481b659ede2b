import { t } from "../../../../lib/i18n.ts";
import { at, centreOf, ORIGIN } from "../../../../stage/brush.ts";
import { ABILITY_FLOURISHES } from "../../../../stage/flourishes.ts";
import type { ObjectiveLooks } from "../../../looks.ts";
import { drawShrine } from "./art.ts";

export const shrine: ObjectiveLooks = {
  isDefault: true,
  get blurb() {
    return t("Stand on a shrine to earn points, and fight for your share.");
  },
  // House rules can do away with the shrine, or with its pay.
  isInPlay: (settings) => Boolean(settings.shrine?.pointsPerPay),
  fetchRest: () => import("./looks.ts").then((script) => script.LOOKS),

  // The front page shows it.
  picture: {
    get description() {
      return t("Four heroes close in on a shrine");
    },
    draw(brush, sprites) {
      drawShrine(brush, sprites, { row: 1.5, col: 4 }, true, true);
      at(brush, centreOf({ row: 2.3, col: 5.3 }), () => ABILITY_FLOURISHES.fireblast(brush, 0.25, ORIGIN));
    },
    heroes: [
      ["wizard", 0.55, 6.75, -1],
      ["rogue", 1.1, 1.2, 1],
      ["knight", 2.35, 3.05, 1],
      ["pyromancer", 2.85, 6.9, -1],
    ],
  },

  frontPage: {
    get tagline() {
      return t("Four heroes, four terrains, and ground worth fighting for. Pick yours and hold it.");
    },
  },
};
