// The maps, dungeons and house rules that a server offers by name, beside the built-in ones. A session takes the value
// and stores it as it would an upload, so nothing that later happens to the file can reach a match.

import { nearestSpelling } from "../../../shared/formats/nearest.ts";
import { quoted } from "../../../shared/formats/text.ts";
import type { Dungeon } from "../../../shared/modes/dungeon/plan.ts";
import type { Tiles } from "../../../shared/rules/grid.ts";
import type { HouseRules } from "../../../shared/rules/house-rules.ts";

export const OFFERED_KINDS = ["map", "dungeon", "ruleset"] as const;
export type OfferedKind = (typeof OFFERED_KINDS)[number];

export interface OfferedValues {
  map: Tiles;
  dungeon: Dungeon;
  ruleset: HouseRules;
}

export interface Offered<Kind extends OfferedKind = OfferedKind> {
  name: string;
  title: string;
  /** Sessions share it, so it must never be changed. */
  value: OfferedValues[Kind];
}

export type Offerings = { readonly [Kind in OfferedKind]: readonly Offered<Kind>[] };

export interface OfferingSource {
  readonly offerings: Offerings;
}

export const NO_OFFERINGS: Offerings = { map: [], dungeon: [], ruleset: [] };

export const MAX_OFFERED_NAME_LENGTH = 100;

/** "Île Perdue" gives "île-perdue", also from macOS, which keeps a letter and its accent apart. */
export function nameFrom(title: string): string {
  return (
    title
      .toLowerCase()
      .normalize("NFC")
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_.]*/gu)
      ?.join("-") ?? ""
  );
}

/** A map has several lines, and a YAML file has a colon or a brace. */
export function looksLikeName(text: string): boolean {
  return text.length <= MAX_OFFERED_NAME_LENGTH && /^[\p{L}\p{N}][^\n\r:{]*$/u.test(text.trim());
}

export function findOffered<Kind extends OfferedKind>(
  offerings: Offerings,
  kind: Kind,
  given: string,
): Offered<Kind> | undefined {
  const wanted = nameFrom(given);
  return offerings[kind].find(({ name }) => name === wanted);
}

/** Completes a sentence about a file. */
export function unknownOffered(kind: OfferedKind, given: string, names: readonly string[]): string {
  const advice = `give a file's text, or a name from /api/content${nearestSpelling(given, names)}`;
  return `there is no ${kind} called ${quoted(given)}; ${advice}`;
}
