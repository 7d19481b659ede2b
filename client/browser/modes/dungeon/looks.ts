import type { Mark } from "../../../../shared/modes/dungeon/fields.ts";
import { wordsFor } from "../../../../shared/modes/dungeon/wording.ts";
import type { GameEvent } from "../../../../shared/rules/events.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import { wording } from "../../lib/built-in.ts";
import { known, t } from "../../lib/i18n.ts";
import { after, arpeggio, isInEarshot, SOUNDS, type Sound } from "../../sound/cues.ts";
import type { Scene } from "../../state/feed.ts";
import { covers } from "../../state/threats.ts";
import type { MatchLooks, NewsItem } from "../looks.ts";
import { DUNGEON_HINTS, delaysHint } from "./hints.ts";
import { DUNGEON_LAYER } from "./layer.ts";
import "./figures.ts";

export const LOOKS: MatchLooks = { layer: () => DUNGEON_LAYER, hints: DUNGEON_HINTS, delaysHint, newsOfEvent, sounds };

const TONES: Partial<Record<GameEvent["type"], NewsItem["tone"]>> = {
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

/** Heard only of the hero in focus. */
const OWN_SOUNDS: Partial<Record<GameEvent["type"], Sound>> = {
  drink: arpeggio("sine", 70, 262, 330, 262, 440),
  rest: arpeggio("sine", 170, 262, 330, 392, 523),
  barred: SOUNDS.refusal,
  guarded: SOUNDS.refusal,
};

/** Heard of any unit within earshot. */
const NEAR_SOUNDS: Partial<Record<GameEvent["type"], Sound>> = {
  trap: SOUNDS.slam,
  blast: SOUNDS.meteor,
  unlock: [["square", 1100, 800, 40], ...arpeggio("triangle", 90, 330, 494).map(after(110))],
  heal: [["sine", 500, 760, 220]],
  appear: [["sawtooth", 130, 80, 320]],
  rage: [
    ["sawtooth", 60, 150, 900],
    ["square", 95, 40, 1100],
  ],
};

function newsOfEvent(event: GameEvent, view: View, you: number | null): NewsItem[] {
  if (event.type === "blastHit" && event.target === you) {
    return [
      {
        text: t(
          {
            message: "The {blast} catches you on its marked tiles, for {damage} HP.",
            comment: "{blast} is a bare name, such as Quake",
          },
          { blast: known(event.name), damage: event.damage },
        ),
        tone: "bad",
        urgent: true,
      },
    ];
  }
  const tone = TONES[event.type] ?? "plain";
  // The first line says what happened, and any others describe it.
  return wordsFor(event, view, you, wording(view.match.rules)).map((text, line) => ({
    text,
    tone: line === 0 ? tone : "plain",
    urgent: true,
  }));
}

function sounds({ view, events, before }: Scene, listener: UnitView | undefined): Sound[] {
  if (!before) return [];
  const heard = events.flatMap((event) => {
    if (!("unit" in event)) return [];
    const own = event.unit === listener?.id && OWN_SOUNDS[event.type];
    const sound = own || (isInEarshot(view, event.unit, listener) && NEAR_SOUNDS[event.type]);
    return sound ? [sound] : [];
  });
  const isNew = ({ id, landsAt }: Mark): boolean => findById(before.marks, id)?.landsAt !== landsAt;
  const isMarked = listener && isAlive(listener) && view.marks.some((mark) => isNew(mark) && covers(mark, listener));
  return isMarked ? [...heard, SOUNDS.warning] : heard;
}
