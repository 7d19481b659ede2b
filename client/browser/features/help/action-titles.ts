import { SIGNAL_LOOKS } from "../../art/signal-looks.ts";
import type { Bindable } from "../../input/actions.ts";
import { t } from "../../lib/i18n.ts";

type Shown = keyof typeof SIGNAL_LOOKS;

const TITLES: Readonly<Record<Exclude<Bindable, Shown>, () => string>> = {
  N: () => t("Walk up"),
  W: () => t("Walk left"),
  S: () => t("Walk down"),
  E: () => t("Walk right"),
  skill: () => t("First skill"),
  secondSkill: () => t("Second skill"),
  potion: () => t("Drink a potion"),
  look: () => t("Look for traps"),
  strike: () => t({ message: "Strike", comment: "A verb: hit with your weapon" }),
  teamChat: () => t("Team chat"),
};

function isShown(action: Bindable): action is Shown {
  return action in SIGNAL_LOOKS;
}

export function actionTitle(action: Bindable): string {
  return isShown(action) ? SIGNAL_LOOKS[action].title() : TITLES[action]();
}
