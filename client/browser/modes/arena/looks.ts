import { HERO_CLASSES } from "../../../../shared/content/heroes.ts";
import type { Ruleset } from "../../../../shared/rules/ruleset.ts";
import type { Settings } from "../../../../shared/rules/settings.ts";
import type { ModeName } from "../../../../shared/rules/world.ts";
import { known, t } from "../../lib/i18n.ts";
import { capitalised } from "../../lib/words.ts";
import type { Lesson, ObjectiveLooks } from "../looks.ts";
import * as OBJECTIVES from "./objectives/index.ts";

/** A match, a session, or a summary of either. An arena that names no objective has the default one. */
export interface Played {
  mode: ModeName;
  objective?: string | null;
  modifiers?: readonly string[];
}

const LOOKS: Readonly<Record<string, ObjectiveLooks>> = OBJECTIVES;
const NO_LOOKS: ObjectiveLooks = {};

export const MAIN_OBJECTIVE: ObjectiveLooks = Object.values(LOOKS).find(({ isDefault }) => isDefault) ?? NO_LOOKS;

export function objectiveLooksOf({ mode, objective }: Played): ObjectiveLooks {
  if (objective) return LOOKS[objective] ?? NO_LOOKS;
  return mode === "arena" ? MAIN_OBJECTIVE : NO_LOOKS;
}

/** The title of an objective or a modifier. It is made from the name, so that their own texts need not be fetched. */
export function titleOf(name: string): string {
  const isClass = (word: string): boolean => HERO_CLASSES.some((heroClass) => word.startsWith(heroClass));
  const english = name
    .split("-")
    .map((word, place) => (place === 0 || isClass(word) ? capitalised(word) : word))
    .join(" ");
  return known(english);
}

/** What the page says of an arena with this objective. House rules can switch off the objective, and respawning. */
export function arenaTexts({ blurb, lesson, isInPlay = () => true }: ObjectiveLooks) {
  return {
    blurb: blurb ?? t("The most points wins."),
    house: {
      blurb: t("Take on the other heroes."),
      isNeeded: (settings: Settings): boolean => !isInPlay(settings) || !settings.respawn,
    },
    goal(rules: Ruleset, tickRate: number): Lesson {
      const { respawn, killPoints, assistShare } = rules.settings;
      if (!respawn) {
        const text = t("You have one life, and the last side standing wins. If time runs out, points decide.");
        return { icon: "crown", title: t("Outlast the others"), text };
      }
      const kill =
        assistShare > 0
          ? t("A kill pays {killPoints, plural, one {# point} other {# points}}, shared with all who helped.", {
              killPoints,
            })
          : t("A kill pays {killPoints, plural, one {# point} other {# points}}.", { killPoints });
      if (!lesson || !isInPlay(rules.settings)) return { icon: "crown", title: t("Win your duels"), text: kill };
      const own = lesson(rules, tickRate);
      return { ...own, text: `${own.text} ${kill}` };
    },
  };
}
