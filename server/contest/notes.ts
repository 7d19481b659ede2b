import { z } from "zod";
import { MARK_COLORS, type Mark, NOTE_LIMITS, type TurnNotes } from "../../shared/formats/bot-notes.ts";
import { flawOfField } from "./mistakes.ts";

// The notes and marks in a bot's list. They are for finding a bug, so a mistake in one never changes the match.

/** A number is as good as its digits. */
const TEXT = z.union([z.string(), z.number()]);

export const NOTE = z.object({ type: z.literal("note"), text: TEXT });
export const MARK = z.object({
  type: z.literal("mark"),
  row: z.int32(),
  col: z.int32(),
  text: TEXT.optional(),
  color: z.enum(MARK_COLORS).optional(),
});

export function isNote(given: unknown): given is { type: "note" | "mark" } {
  const type = (given as { type?: unknown } | null)?.type;
  return type === "note" || type === "mark";
}

/** What is wrong with the first bad one is told in a note. */
export function notesIn(list: readonly unknown[]): Pick<TurnNotes, "notes" | "marks" | "cut"> {
  const notes: string[] = [];
  const marks: Mark[] = [];
  let flaw: string | undefined;
  let isCut = false;
  const shortened = (text: string | number, length: number): string => {
    if (String(text).length <= length) return String(text);
    isCut = true;
    return `${startOf(String(text), length - 1)}…`;
  };
  for (const given of list.filter(isNote)) {
    const { data, error } = (given.type === "note" ? NOTE : MARK).safeParse(given);
    const issue = error?.issues[0];
    if (issue) flaw ??= `[A ${given.type} is left out: ${flawOfField(given, issue)}]`;
    if (data?.type === "note") notes.push(shortened(data.text, NOTE_LIMITS.noteLength));
    if (data?.type !== "mark") continue;
    const { row, col, text, color } = data;
    marks.push({ row, col, text: text === undefined ? text : shortened(text, NOTE_LIMITS.markLength), color });
  }
  if (flaw) notes.unshift(flaw);
  isCut ||= notes.length > NOTE_LIMITS.notes || marks.length > NOTE_LIMITS.marks;
  return {
    ...(notes.length > 0 && { notes: notes.slice(0, NOTE_LIMITS.notes) }),
    ...(marks.length > 0 && { marks: marks.slice(0, NOTE_LIMITS.marks) }),
    ...(isCut && { cut: true }),
  };
}

/** The cut must not leave half of a character that takes two code units. */
export function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Cs}$/u, "");
}
