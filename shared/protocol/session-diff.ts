import { applyRows, changeOfRow, diffRows } from "./diff.ts";
import type { SeatInfo, SessionDiff, SessionInfo } from "./messages.ts";

/** Null if the seats are not in the order of their ids, which a diff cannot tell. */
export function diffSessions(before: SessionInfo, after: SessionInfo): SessionDiff | null {
  if (!isInOrder(before.seats) || !isInOrder(after.seats)) return null;
  const asRow = (info: SessionInfo) => ({ ...info, id: 0, seats: undefined });
  const { id: _id, seats: _seats, ...fields } = changeOfRow(asRow(before), asRow(after)) ?? { id: 0 };
  const diff: SessionDiff = { type: "sessionDiff", fields, seats: [], removed: [] };
  diffRows(before.seats, after.seats, diff.seats, diff.removed);
  return diff;
}

export function applySessionDiff(before: SessionInfo, { fields, seats, removed }: SessionDiff): SessionInfo {
  return { ...before, ...fields, seats: applyRows(before.seats, seats, removed) as SeatInfo[] };
}

function isInOrder(seats: readonly SeatInfo[]): boolean {
  return seats.every(({ id }, index) => id > (seats[index - 1]?.id ?? 0));
}
