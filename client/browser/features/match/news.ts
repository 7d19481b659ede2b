import { listed } from "../../../../shared/content/words.ts";
import { wordsFor } from "../../../../shared/modes/dungeon/wording.ts";
import type { GameEvent } from "../../../../shared/rules/events.ts";
import { terrainAt, tilesAround } from "../../../../shared/rules/grid.ts";
import type { Ruleset } from "../../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById, type Shrine, tilesOf } from "../../../../shared/rules/world.ts";
import type { Look } from "../../art/looks.ts";
import { lookOf } from "../../art/looks.ts";
import { capitalised, isolated } from "../../lib/words.ts";
import { newsOfAngels } from "../../modes/classic/news.ts";
import { presentationOf } from "../../modes/presentation.ts";
import type { Scene } from "../../state/feed.ts";

export interface NewsItem {
  text: string;
  tone: "plain" | "good" | "bad" | "notable";
  /** Whether a screen reader should be told at once. */
  urgent: boolean;
  /** For a kill, who made it and who fell. */
  duel?: [winner: Face, loser: Face];
}

interface Face {
  name: string;
  look: Look;
}

const DUNGEON_TONES: Partial<Record<GameEvent["type"], NewsItem["tone"]>> = {
  enter: "notable",
  look: "notable",
  gameOver: "notable",
  appear: "bad",
  trap: "bad",
  snare: "bad",
  barred: "bad",
  guarded: "bad",
  rage: "bad",
  death: "bad",
  offer: "notable",
  relic: "good",
  rest: "good",
  drink: "good",
  unlock: "good",
  pickUp: "good",
  levelUp: "good",
  revive: "good",
  escape: "good",
};

/** What a tick adds to the event feed. */
export function newsOf({ view, events, before }: Scene, you: number | null): NewsItem[] {
  if (!before) return [];
  if (presentationOf(view.match).explored) return events.flatMap((event) => newsOfDungeon(event, view, you));
  const unitOf = (id: number): UnitView | undefined => findById(view.units, id) ?? findById(before.units, id);
  const announced = view.shrines.filter(({ id }) => !findById(before.shrines, id));
  return [
    ...events.flatMap((event) => newsOfEvent(event, unitOf, you, view.match.rules) ?? []),
    ...announced.map((shrine) => newsOfShrine(view, shrine)),
  ];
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
    if (!killer) return { text: `${isolated(unit.name)} fell.`, tone, urgent };
    const faceOf = (hero: UnitView): Face => ({ name: hero.name, look: lookOf(rules, hero) });
    return {
      text: `${isolated(killer.name)} defeated ${isolated(unit.name)}.`,
      tone,
      urgent,
      duel: [faceOf(killer), faceOf(unit)],
    };
  }
  if (!isYou) return newsOfAngels(event, unit.name, rules);
  if (event.type === "levelUp") return { text: `You reached level ${event.level}.`, tone: "good", urgent: true };
  if (event.type === "pickUp") return { text: `You took the ${event.name}.`, tone: "good", urgent: true };
  return null;
}

function newsOfDungeon(event: GameEvent, view: View, you: number | null): NewsItem[] {
  if (event.type === "blastHit" && event.target === you) {
    return [
      { text: `The ${event.name} catches you on its marked tiles, for ${event.damage} HP.`, tone: "bad", urgent: true },
    ];
  }
  const tone = DUNGEON_TONES[event.type] ?? "plain";
  // The first line says what happened, and any others describe it.
  return wordsFor(event, view, you).map((text, line) => ({ text, tone: line === 0 ? tone : "plain", urgent: true }));
}

function newsOfShrine(view: View, shrine: Shrine): NewsItem {
  const tiles = tilesOf(view, shrine);
  const terrains = new Set(tilesAround(shrine).flatMap((tile) => terrainAt(tiles, tile) ?? []));
  const text = `A shrine is about to open on ${listed([...terrains].map(capitalised))} ground.`;
  return { text, tone: "notable", urgent: true };
}
