import type { Award } from "../../../../shared/protocol/cup.ts";
import { t } from "../../lib/i18n.ts";

interface Wording {
  /** For a player who beat all the others at it. */
  best: string;
  /** For anybody else. It claims nothing about the others. */
  plain: string;
  detail: string;
}

const wordingsOf = (count: number): Record<Award["feat"], Wording> => ({
  carry: {
    best: t({ message: "Longest carry", comment: "An award, for carrying the banner" }),
    plain: t({ message: "Courier", comment: "An award" }),
    detail: t({ message: "a {count} s carry", comment: "How long the banner was carried" }, { count }),
  },
  dodges: {
    best: t("Most dodges"),
    plain: t({ message: "Nimble", comment: "An award" }),
    detail: t("{count, plural, one {# dodge} other {# dodges}}", { count }),
  },
  kills: {
    best: t("Most kills"),
    plain: t({ message: "Fighter", comment: "An award" }),
    detail: t("{count, plural, one {# kill} other {# kills}}", { count }),
  },
  skillHits: {
    best: t("Most skill hits"),
    plain: t({ message: "Good shot", comment: "An award" }),
    detail: t("{count, plural, one {# hit} other {# hits}}", { count }),
  },
  life: {
    best: t("Longest life"),
    plain: t({ message: "Survivor", comment: "An award" }),
    detail: t("{count} s in one life", { count }),
  },
  damage: {
    best: t("Most damage"),
    plain: t({ message: "Bruiser", comment: "An award, for damage dealt" }),
    detail: t("{count, number} HP", { count }),
  },
  steps: {
    best: t("Most steps"),
    plain: t({ message: "Wanderer", comment: "An award" }),
    detail: t("{count, plural, one {# step} other {# steps}}", { count }),
  },
  comebacks: {
    best: t({ message: "Most comebacks", comment: "An award, for returning to life most often" }),
    plain: t({ message: "Never gives up", comment: "An award" }),
    detail: t("{count, plural, one {# comeback} other {# comebacks}}", { count }),
  },
  matches: {
    best: t({ message: "Good sport", comment: "An award, for taking part" }),
    plain: t("Good sport"),
    detail: t("in {count} of the matches", { count }),
  },
});

export function awardWords({ feat, amount, isBest }: Award): { title: string; detail: string } {
  const wording = wordingsOf(amount)[feat];
  return { title: isBest ? wording.best : wording.plain, detail: wording.detail };
}
