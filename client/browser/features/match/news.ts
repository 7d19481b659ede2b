import type { GameEvent } from "../../../../shared/rules/events.ts";
import { relicNamed } from "../../../../shared/rules/relics.ts";
import type { Ruleset } from "../../../../shared/rules/ruleset.ts";
import type { UnitView } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { lookOf } from "../../art/looks.ts";
import { unitName } from "../../lib/built-in.ts";
import { known, t } from "../../lib/i18n.ts";
import { isolated } from "../../lib/words.ts";
import type { Face, MatchLooks, NewsItem } from "../../modes/looks.ts";
import type { Scene } from "../../state/feed.ts";

/** What a tick adds to the event feed. */
export function newsOf({ view, events, before }: Scene, you: number | null, looks: MatchLooks): NewsItem[] {
  if (!before) return [];
  const unitOf = (id: number): UnitView | undefined => findById(view.units, id) ?? findById(before.units, id);
  const told = events.flatMap(
    (event) => looks.newsOfEvent?.(event, view, you) ?? newsOfEvent(event, unitOf, you, view.match.rules) ?? [],
  );
  return [...told, ...(looks.news?.(before, view, you) ?? [])];
}

function newsOfEvent(
  event: GameEvent,
  unitOf: (id: number) => UnitView | undefined,
  you: number | null,
  rules: Ruleset,
): NewsItem | null {
  const unit = "unit" in event ? unitOf(event.unit) : undefined;
  if (!unit) return null;
  const isYou = unit.id === you;
  if (event.type === "death") {
    const killer = unitOf(event.killer);
    const tone = isYou ? "bad" : killer?.id === you ? "good" : "plain";
    const urgent = tone !== "plain" || you === null;
    if (!killer) return { text: t("{name} fell.", { name: isolated(unitName(unit)) }), tone, urgent };
    const faceOf = (hero: UnitView): Face => ({ name: unitName(hero), look: lookOf(rules, hero) });
    return {
      text: t("{winner} defeated {loser}.", { winner: isolated(unitName(killer)), loser: isolated(unitName(unit)) }),
      tone,
      urgent,
      duel: [faceOf(killer), faceOf(unit)],
    };
  }
  if (!isYou) return null;
  if (event.type === "levelUp")
    return { text: t("You reached level {level}.", { level: event.level }), tone: "good", urgent: true };
  if (event.type === "relic") {
    return {
      text: t("You took {relic}.", { relic: known(relicNamed(rules, event.relic)?.title ?? "") }),
      tone: "good",
      urgent: true,
    };
  }
  if (event.type === "pickUp")
    return {
      text: t(
        { message: "You took the {item}.", comment: "{item} is a bare name, such as Sword" },
        { item: known(event.name) },
      ),
      tone: "good",
      urgent: true,
    };
  return null;
}
