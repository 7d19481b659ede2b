import { applyRows, changeOfRow, diffRows } from "./diff.ts";
import type { SeatInfo, SessionDiff, SessionInfo } from "./messages.ts";

/** Null for what a diff cannot tell: seats that are not in the order of their ids, or one that has lost its handicap. */
export function diffSessions(before: SessionInfo, after: SessionInfo): SessionDiff | null {
  if (!isInOrder(before.seats) || !isInOrder(after.seats) || losesField(before.seats, after.seats)) return null;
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

function losesField(before: readonly SeatInfo[], after: readonly SeatInfo[]): boolean {
  const staying = new Map(after.map((seat) => [seat.id, seat]));
  return before.some((old) => {
    const seat = staying.get(old.id);
    return seat !== undefined && Object.keys(old).some((field) => !(field in seat));
  });
}
