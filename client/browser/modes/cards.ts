import type { ModeName } from "../../../shared/rules/world.ts";
import { DUNGEON_CARDS } from "./dungeon/index.ts";
import type { ModeCards } from "./mode-cards.ts";

const CARDS: Readonly<Partial<Record<ModeName, ModeCards>>> = { dungeon: DUNGEON_CARDS };

export function cardsOf({ mode }: { mode: ModeName }): ModeCards {
  return CARDS[mode] ?? {};
}
