import type { GameEvent } from "../../../../shared/rules/events.ts";
import type { Ruleset } from "../../../../shared/rules/ruleset.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { known, t } from "../../lib/i18n.ts";
import type { MatchLooks, NewsItem } from "../looks.ts";
import { AngelLayer } from "./layer.ts";

export const LOOKS: MatchLooks = {
  layer: () => new AngelLayer(),
  newsOfEvent(event, view, you) {
    const hero = "unit" in event && event.unit !== you && findById(view.units, event.unit);
    const item = hero && newsOfAngels(event, hero.name, view.match.rules);
    return item ? [item] : null;
  },
};

/** What an angel or a strategy has done to the hero of this name. An angel who finds nobody is no news. */
function newsOfAngels(event: GameEvent, name: string, { angels }: Ruleset): NewsItem | null {
  if (!angels) return null;
  if (event.type === "levelUp")
    return { text: t("{name} reached level {level}.", { name, level: event.level }), tone: "plain", urgent: false };
  if (event.type === "strategy") {
    const deed =
      event.boost > 0 ? t("{name} went on the attack", { name }) : t("{name} went on the defensive", { name });
    return { text: withChanges(deed, event), tone: "plain", urgent: false };
  }
  if (event.type !== "touch") return null;
  const { verb, fate } = angels.kinds[event.angel];
  const values = { angel: known(event.angel), name };
  const touched = verb === "hit" ? t("{angel} hit {name}", values) : t("{angel} helped {name}", values);
  const text = withChanges(fate === "revives" ? t("{angel} revived {name}", values) : touched, event);
  return { text, tone: verb === "hit" ? "bad" : "good", urgent: true };
}

function withChanges(deed: string, { hp, xp = 0, boost }: { hp: number; xp?: number; boost: number }): string {
  const signed = (amount: number) => ({ change: `${amount > 0 ? "+" : "−"}${Math.abs(amount)}` });
  const changes = [
    hp && t("{change} HP", signed(hp)),
    xp && t("{change} XP", signed(xp)),
    boost && t("{change}% damage", signed(boost)),
  ]
    .filter(Boolean)
    .join(", ");
  return changes
    ? t({ message: "{deed}: {changes}.", comment: "As in 'Dracula hit Ana: −60 HP.'" }, { deed, changes })
    : t({ message: "{deed}.", comment: "Ends a sentence" }, { deed });
}
