import { t } from "../../../../lib/i18n.ts";
import type { ObjectiveLooks } from "../../../looks.ts";

export const turf: ObjectiveLooks = {
  get blurb() {
    return t("Walk on tiles or hit them with a skill, and they earn points for you.");
  },
  isInPlay: (settings) => Boolean(settings.turf),
  fetchRest: () => import("./looks.ts").then((script) => script.LOOKS),
};
