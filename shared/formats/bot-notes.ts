import type { Tile } from "../rules/grid.ts";

// What the programs of a contest said beside their orders, as a replay holds it. It is kept by hero, so that one bot's
// can be handed out without the others'.

export const MARK_COLORS = ["red", "orange", "yellow", "green", "blue", "purple", "white"] as const;

export interface Mark extends Tile {
  text?: string;
  color?: (typeof MARK_COLORS)[number];
}

export interface TurnNotes {
  /** That of the view which the bot was answering. */
  tick: number;
  notes?: string[];
  /** Tiles of the hero's room. They may lie off the map. */
  marks?: Mark[];
  stderr?: string;
  /** Completes a sentence that begins with the bot's name. */
  fault?: string;
  /** Something was over a limit, and is left out. */
  cut?: true;
}

export interface BotNotes {
  hero: number;
  /** In the order of their ticks, and only those in which it said something. */
  turns: TurnNotes[];
  /** Its share of the replay was used up at this tick. From then on only its faults are kept. */
  fullAt?: number;
  /** The last turn that it was sent, if it did not play to the end. */
  stoppedAt?: number;
  /** The look-ahead questions of each turn, as it printed them. The answers can be worked out again. */
  questions?: { tick: number; lines: string[] }[];
  /** Its questions from this tick on are not kept. */
  questionsFullAt?: number;
}

/** For one turn of one bot. Lengths are in UTF-16 code units. */
export const NOTE_LIMITS = { notes: 20, noteLength: 500, marks: 200, markLength: 40, stderrLength: 4000 } as const;

export function notesAt({ turns }: BotNotes, tick: number): TurnNotes | undefined {
  return turns.find((turn) => turn.tick === tick);
}

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string";
const maybe =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const objectOf =
  (checks: Record<string, Check>): Check =>
  (value) =>
    value instanceof Object && Object.entries(checks).every(([name, check]) => check(Reflect.get(value, name)));

/** A replay may come from anywhere. The page reads it, and has no room for zod. */
export const areBotNotes = listOf(
  objectOf({
    hero: Number.isInteger,
    turns: listOf(
      objectOf({
        tick: Number.isInteger,
        notes: maybe(listOf(isText)),
        marks: maybe(
          listOf(
            objectOf({
              row: Number.isInteger,
              col: Number.isInteger,
              text: maybe(isText),
              color: maybe((color) => MARK_COLORS.some((known) => known === color)),
            }),
          ),
        ),
        stderr: maybe(isText),
        fault: maybe(isText),
      }),
    ),
    fullAt: maybe(Number.isInteger),
    stoppedAt: maybe(Number.isInteger),
    questions: maybe(listOf(objectOf({ tick: Number.isInteger, lines: listOf(isText) }))),
    questionsFullAt: maybe(Number.isInteger),
  }),
) as (value: unknown) => value is BotNotes[];
