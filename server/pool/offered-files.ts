import { parseDungeon } from "../../shared/formats/dungeon.ts";
import { parseMap } from "../../shared/formats/map.ts";
import { parseRuleset } from "../../shared/formats/ruleset.ts";
import type { Parsed } from "../../shared/formats/text.ts";
import type { OfferedKind, OfferedValues } from "../session/options/offered.ts";

type File = Uint8Array | string;

const PARSERS: { [Kind in OfferedKind]: (file: File) => Parsed<OfferedValues[Kind]> } = {
  map: parseMap,
  dungeon: parseDungeon,
  ruleset: parseRuleset,
};

export interface OfferedFile<Kind extends OfferedKind = OfferedKind> {
  kind: Kind;
  file: File;
}

/** Reads a file of the content folder, or a map that a player submits. */
export function parseOffered<Kind extends OfferedKind>({ kind, file }: OfferedFile<Kind>): Parsed<OfferedValues[Kind]> {
  return PARSERS[kind](file);
}
