import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-browser.js";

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

/** A file's text however it was saved (UTF-8, UTF-16 or Windows-1252), with no BOM and with `\n` ending its lines. */
export function decodeText(file: Uint8Array | string): string {
  const text = typeof file === "string" ? file : legacyHookDecode(file, encodingOf(file));
  // A file that was converted twice ends its lines with \r\r\n. Each run is matched once, however long it is.
  return text.replace(/^\uFEFF+/, "").replace(/\r+\n?/g, (run) => "\n".repeat(run.endsWith("\n") ? 1 : run.length));
}

/** Which of the encodings that docs/formats.md allows these bytes are in. */
export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" {
  const marked = getBOMEncoding(bytes);
  if (marked) return marked;
  // Without a BOM, UTF-16 shows itself by the zero half of its spaces, digits and line ends.
  const zeroAt = bytes.subarray(0, 1024).indexOf(0);
  if (zeroAt >= 0) return zeroAt % 2 === 1 ? "utf-16le" : "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf-8";
  } catch {
    return "windows-1252";
  }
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

/**
 * Counts characters as people do: an emoji, or a letter with its marks, is one. It stops at the limit, because each
 * step of the segmenter takes time in the length of the whole text.
 */
export function hasAtMost(text: string, characters: number): boolean {
  if (text.length <= characters) return true;
  let count = 0;
  for (const _ of new Intl.Segmenter().segment(text)) if (++count > characters) return false;
  return true;
}

/** Users' text with its control characters spelt out, so that it cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, (mark) => {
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
