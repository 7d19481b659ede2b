// From a file's bytes to its text. It is apart from text.ts, so that a page which reads no file needs no decoders.

import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-browser.js";

/** A file that was converted twice ends its lines with \r\r\n. A run of \r is searched once, however long it is. */
export const LINE_END = /(?<!\r)\r*\n|\r/g;

const PIECE_BYTES = 2 ** 15;

/** A file's text however it was saved (UTF-8, UTF-16 or Windows-1252), with no BOM and with `\n` ending its lines. */
export function decodeText(file: Uint8Array | string): string {
  const text = decodeKeepingLineEnds(file);
  return text.includes("\r") ? text.replace(LINE_END, "\n") : text;
}

/** For a file so large that changing its line ends would take much memory. */
export function decodeKeepingLineEnds(file: Uint8Array | string): string {
  return (typeof file === "string" ? file : legacyHookDecode(file, encodingOf(file))).replace(/^\uFEFF+/, "");
}

/** Which of the encodings that docs/reference/formats.md allows these bytes are in. */
export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" {
  const marked = getBOMEncoding(bytes);
  if (marked) return marked;
  // Without a BOM, UTF-16 shows itself by the zero half of its spaces, digits and line ends.
  const zeroAt = bytes.subarray(0, 1024).indexOf(0);
  if (zeroAt >= 0) return zeroAt % 2 === 1 ? "utf-16le" : "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** It decodes a piece at a time, since a large file's text would only be thrown away. */
function isUtf8(bytes: Uint8Array): boolean {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: at + PIECE_BYTES < bytes.length });
    }
    return true;
  } catch {
    return false;
  }
}
