// Which of a folder's files are meant as content, and what each is called.

import { DRAWN_MAPS, MAP_NAMES } from "../../../shared/content/maps.ts";
import { textFault } from "../../../shared/formats/names.ts";
import { quoted } from "../../../shared/formats/text.ts";
import { MAX_OFFERED_NAME_LENGTH, nameFrom, type OfferedKind } from "../../session/options/offered.ts";

/** Notepad adds ".txt" to "keep.yaml". */
const TEXT_ENDINGS = /(\.(txt|text|map|csv|tsv|ya?ml|json))+$/i;
const DOCUMENT_ENDING = /\.(rtf|docx?|odt|pages|xlsx?|ods|numbers)$/i;
/** Hidden files, editors' lock and autosave files, and the notes that come with a collection. */
const STRAY = /^[.~#$]|^(read[ _-]?me|licen[cs]e|copying|changelog|credits|authors)\b/i;

/** A session's notice calls an uploaded map "custom". */
const TAKEN_MAP_NAMES: readonly string[] = [...DRAWN_MAPS, ...MAP_NAMES, "custom"];

/** A "bare" file has no extension, so only reading it can tell whether it is content. */
export function sortOf(fileName: string): "text" | "bare" | "document" | "stray" {
  if (STRAY.test(fileName)) return "stray";
  if (TEXT_ENDINGS.test(fileName)) return "text";
  if (DOCUMENT_ENDING.test(fileName)) return "document";
  return /\.|~$/.test(fileName) ? "stray" : "bare";
}

export function stemOf(fileName: string): string {
  return fileName.replace(TEXT_ENDINGS, "").normalize("NFC").trim();
}

/** "twin-peaks" gives "Twin peaks". */
export function titleFrom(stem: string): string {
  const spaced = stem.includes(" ") ? stem : stem.replace(/[_-]+/g, " ").trim();
  return spaced.replace(/^./u, (first) => first.toUpperCase());
}

/** Why nothing can be offered under this stem of a file's name, if that is so. */
export function stemFault(kind: OfferedKind, stem: string): string | null {
  const name = nameFrom(stem);
  if (name === "") return "its name must have a letter or a digit";
  const fault = textFault(stem, MAX_OFFERED_NAME_LENGTH);
  if (fault) return `its name ${fault}`;
  if (name.length > MAX_OFFERED_NAME_LENGTH) return "its name is too long";
  return kind === "map" && isBuiltInMapName(name) ? `the name ${quoted(name)} belongs to a built-in map` : null;
}

export function isBuiltInMapName(name: string): boolean {
  return TAKEN_MAP_NAMES.includes(name);
}
