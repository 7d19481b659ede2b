import type { GameEvent } from "../../../../shared/rules/events.ts";
import type { Ruleset } from "../../../../shared/rules/ruleset.ts";
import { findById } from "../../../../shared/rules/world.ts";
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
  if (event.type === "levelUp") return { text: `${name} reached level ${event.level}.`, tone: "plain", urgent: false };
  if (event.type === "strategy") {
    const stance = event.boost > 0 ? "attack" : "defensive";
    return { text: `${name} went on the ${stance}${changesOf(event)}.`, tone: "plain", urgent: false };
  }
  if (event.type !== "touch") return null;
  const { verb, fate } = angels.kinds[event.angel];
  const text = `${event.angel} ${fate === "revives" ? "revived" : verb} ${name}${changesOf(event)}.`;
  return { text, tone: verb === "hit" ? "bad" : "good", urgent: true };
}

function changesOf({ hp, xp = 0, boost }: { hp: number; xp?: number; boost: number }): string {
  const told = (amount: number, unit: string): string[] =>
    amount === 0 ? [] : [`${amount > 0 ? "+" : "−"}${Math.abs(amount)}${unit}`];
  const changes = [...told(hp, " HP"), ...told(xp, " XP"), ...told(boost, "% damage")];
  return changes.length > 0 ? `: ${changes.join(", ")}` : "";
}
