import type { ComponentChildren } from "preact";
import { type BotNotes, type Mark, NOTE_LIMITS, notesAt } from "../../../../shared/formats/bot-notes.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { BLOOD, CREAM, GOLD, INK, LEAF, SKY, TEXT_FONT } from "../../art/palette.ts";
import { t } from "../../lib/i18n.ts";
import { at, box, centreOf, fill, lettering, stroke, TILE } from "../../stage/brush.ts";
import { isInShot } from "../../stage/camera.ts";
import type { Layer, StageFrame } from "../../stage/layers.ts";

const COLOURS: Readonly<Record<NonNullable<Mark["color"]>, string>> = {
  red: BLOOD,
  orange: "#ff9a3c",
  yellow: GOLD,
  green: LEAF,
  blue: SKY,
  purple: "#d9a1ff",
  white: CREAM,
};
/** A mark is this much smaller than its tile, so that neighbours can be told apart. */
const INSET = 5;

const colourOf = ({ color = "yellow" }: Mark): string => COLOURS[color];

interface Props {
  bot: BotNotes;
  name: string;
  tick: number;
  onSeek(tick: number): void;
}

/** What a bot said as it answered this tick. The words are a stranger's, and are only ever shown as text. */
export function Notes({ bot, name, tick, onSeek }: Props): ComponentChildren {
  const turn = notesAt(bot, tick);
  const { fullAt = Number.POSITIVE_INFINITY, stoppedAt = Number.POSITIVE_INFINITY } = bot;
  const labelled = turn?.marks?.filter(({ text }) => text) ?? [];
  const jump = (label: string, to: number | undefined): ComponentChildren => (
    <button type="button" class="link" aria-disabled={to === undefined} onClick={() => to === undefined || onSeek(to)}>
      {label}
    </button>
  );
  return (
    <section class="bot-notes" aria-label={t("The bot's notes")}>
      <header>
        <h3>{t("The bot's notes")}</h3>
        {jump(t({ message: "Earlier", context: "notes" }), bot.turns.findLast((one) => one.tick < tick)?.tick)}
        {jump(t({ message: "Later", context: "notes" }), bot.turns.find((one) => one.tick > tick)?.tick)}
      </header>
      {turn?.fault && (
        <p class="bad" lang="en" dir="ltr">
          <bdi>{name}</bdi> {turn.fault}
        </p>
      )}
      {turn?.notes?.map((note, index) => (
        <p key={index} class="note" dir="auto" translate={false}>
          {note}
        </p>
      ))}
      {labelled.map((mark, index) => (
        <p key={index} class="note" dir="ltr" translate={false}>
          <b style={{ color: colourOf(mark) }}>
            ■ {mark.row}, {mark.col}
          </b>{" "}
          <bdi>{mark.text}</bdi>
        </p>
      ))}
      {turn?.stderr && (
        <>
          <small>{t({ message: "Standard error", comment: "The stream to which a program writes its log" })}</small>
          <pre dir="ltr" translate={false}>
            {turn.stderr}
          </pre>
        </>
      )}
      {turn?.cut && <small>{t("It said more than a replay keeps of one tick. The rest is left out.")}</small>}
      {tick > stoppedAt ? (
        <small>{t("It stopped playing at tick {tick}.", { tick: stoppedAt })}</small>
      ) : tick >= fullAt ? (
        <small>
          {t("Its share of the replay was full at tick {tick}. Later notes are left out.", { tick: fullAt })}
        </small>
      ) : (
        !turn && <small>{t("Nothing at this tick.")}</small>
      )}
    </section>
  );
}

/** Draws the tiles that a bot has marked, under the heroes, and their labels over everything. */
export function marksLayer(bot: BotNotes): Layer {
  const marksIn = ({ view, knownUnits, room, camera }: StageFrame): Mark[] => {
    if (findById(knownUnits, bot.hero)?.room !== room.id) return [];
    const marks = notesAt(bot, view.tick)?.marks?.slice(0, NOTE_LIMITS.marks) ?? [];
    return marks.filter((mark) => room.tiles[mark.row]?.[mark.col] && isInShot(camera, centreOf(mark), 1));
  };
  return {
    drawUnder({ brush }, frame) {
      for (const mark of marksIn(frame)) {
        const shape = box(mark.col * TILE + INSET, mark.row * TILE + INSET, TILE - 2 * INSET, TILE - 2 * INSET, 8);
        fill(brush, `${colourOf(mark)}55`, shape);
        stroke(brush, INK, 8, shape);
        stroke(brush, colourOf(mark), 4, shape);
      }
    },
    drawOnTop({ brush }, frame) {
      const font = `800 ${Math.round(16 * frame.zoom)}px ${TEXT_FONT}`;
      for (const mark of marksIn(frame)) {
        const text = mark.text?.slice(0, NOTE_LIMITS.markLength);
        if (text) at(brush, centreOf(mark), () => lettering(brush, text, font, CREAM));
      }
    },
    differs: (before, view) => notesAt(bot, before.tick)?.marks !== notesAt(bot, view.tick)?.marks,
  };
}
