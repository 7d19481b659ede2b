import { CONTROLS } from "./characters.ts";

/** What is wrong with a file, and on which line, counted from 1. */
export interface LocatedError {
  line: number;
  message: string;
}

/** Parsers return this and never throw. It has `warnings` only if something was read otherwise than may be meant. */
export type Parsed<T> = ({ ok: true; value: T } | { ok: false; error: LocatedError }) & { warnings?: LocatedError[] };

export interface Line {
  number: number;
  text: string;
}

export function parsed<T>(value: T): Parsed<T> {
  return { ok: true, value };
}

export function failed(line: number, message: string): Parsed<never> {
  return { ok: false, error: { line, message } };
}

/** The lines that hold anything, trimmed, with their numbers in the file. */
export function filledLines(text: string): Line[] {
  const lines: Line[] = [];
  text.split("\n").forEach((line, index) => {
    const trimmed = line.trim();
    if (trimmed) lines.push({ number: index + 1, text: trimmed });
  });
  return lines;
}

/** Users' text with its control characters spelt out, so that it cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (mark) => {
    return `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

/** Users' text as it appears in an error: quoted, printable and short. */
export function quoted(text: string): string {
  // The cut must not leave half of a character that takes two code units.
  const start = text.slice(0, 40).replace(/\p{Cs}$/u, "");
  return `"${printable(text.length > 40 ? `${start}…` : text)}"`;
}

/** A file's name may be quoted, as Windows copies it and as people write one with spaces. Phones curl the quotes. */
export function unquoted(text: string): string {
  return text.replace(/^(?:["“„](.*)["”“]|['‘](.*)['’])$/, "$1$2");
}
