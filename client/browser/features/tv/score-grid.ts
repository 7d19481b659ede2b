import { standingsOf } from "../../../../shared/modes/standings.ts";
import type { View } from "../../../../shared/rules/view.ts";
import type { ScoreGrid } from "../match/match.tsx";

/** What can be read on a TV beside the map, above the QR code. */
const TV = { columns: 3, rows: 16, roomyRows: 8 };

export function tvGridFor(view: View): ScoreGrid {
  const heroes = Math.max(1, standingsOf(view).length);
  const columns = Math.min(TV.columns, Math.ceil(heroes / TV.rows));
  const rows = Math.min(TV.rows, Math.ceil(heroes / columns));
  return { rows, columns, isCrowded: rows > TV.roomyRows };
}
