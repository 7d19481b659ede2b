// Where a banner is. The page uses this file too, so it imports little.

import type { Place } from "../../../../rules/grid.ts";
import type { Banner } from "./fields.ts";

export function homeOf({ room, homeRow, homeCol }: Banner): Place {
  return { room, row: homeRow, col: homeCol };
}

export function isAtHome({ carrier, returnsAt }: Banner): boolean {
  return carrier === 0 && returnsAt === 0;
}

export function isDropped({ returnsAt }: Banner): boolean {
  return returnsAt > 0;
}

/** `match` is a world or a view. */
export function bannerCarriedBy(match: { banners: readonly Banner[] }, { id }: { id: number }): Banner | undefined {
  return match.banners.find(({ carrier }) => carrier === id);
}
