import { t } from "../../../../lib/i18n.ts";
import type { ObjectiveLooks } from "../../../looks.ts";

export const lastStand: ObjectiveLooks = {
  get blurb() {
    return t("Outlast the others while the lava closes in, and win the round.");
  },
  win: {
    get heading() {
      return t({ message: "Rounds", comment: "Those that were won" });
    },
    get stars() {
      return t("Stars mark the rounds, which rank before points.");
    },
    count: (count) => t("{count, plural, one {# round} other {# rounds}}", { count }),
    outOf: (wins, needed) => t("{wins} of {needed, plural, one {# round} other {# rounds}}", { wins, needed }),
  },
  isInPlay: (settings) => Boolean(settings["last-stand"]),
  fetchRest: () => import("./looks.ts").then((script) => script.LOOKS),
};
