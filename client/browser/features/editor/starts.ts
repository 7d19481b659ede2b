import { type DRAWN_MAPS, MAPS, type MapName } from "../../../../shared/content/maps.ts";
import { parseMapDraft } from "../../../../shared/formats/map.ts";
import { withRock } from "../../../../shared/modes/arena/rock.ts";
import { withThickets } from "../../../../shared/modes/arena/thickets.ts";
import { bareMap, patchwork } from "../../../../shared/modes/open-map.ts";
import type { Tiles } from "../../../../shared/rules/grid.ts";
import { diceFromSeed } from "../../../../shared/rules/random.ts";

// The maps that a drawing can start from, and a drawing as text.

/** A new map has room for so many heroes. */
export const SEATS = 8;

export function blankMap(): Tiles {
  return bareMap(SEATS);
}

export function generatedMap(seed: number, kind: (typeof DRAWN_MAPS)[number]): Tiles {
  const dice = diceFromSeed(seed);
  if (kind === "open") return patchwork(dice, blankMap());
  return withThickets(dice, patchwork(dice, withRock(dice, blankMap())));
}

export function builtInMap(name: MapName): Tiles {
  return tilesIn(MAPS[name].text);
}

/** The map in a text, or a blank one if it holds none. */
export function tilesIn(text: string): Tiles {
  const draft = parseMapDraft(text);
  return draft.ok ? draft.value : blankMap();
}

export function textOf(tiles: Tiles): string {
  return `${tiles.join("\n")}\n`;
}
