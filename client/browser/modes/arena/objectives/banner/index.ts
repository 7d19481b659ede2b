import { t } from "../../../../lib/i18n.ts";
import type { ObjectiveLooks } from "../../../looks.ts";

export const banner: ObjectiveLooks = {
  get blurb() {
    return t("Carry the enemy's banner to your own, and keep yours at home.");
  },
  win: {
    get heading() {
      return t({ message: "Captures", comment: "Of the enemy's banner" });
    },
    get stars() {
      return t("Stars mark the captures, which rank before points.");
    },
    count: (count) => t("{count, plural, one {# capture} other {# captures}}", { count }),
    outOf: (wins, needed) => t("{wins} of {needed, plural, one {# capture} other {# captures}}", { wins, needed }),
  },
  isInPlay: (settings) => Boolean(settings.banner),
  fetchRest: () => import("./looks.ts").then((script) => script.LOOKS),
};
