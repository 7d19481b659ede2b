import type { Dungeon } from "../modes/dungeon/plan.ts";
import { faultOf, MAX_KEYS } from "../modes/dungeon/ways.ts";
import { nearest } from "./nearest.ts";
import { quoted } from "./text.ts";
import { Refusal, type Tree } from "./yaml-tree.ts";

// What can be wrong with a dungeon as a whole, when each of its rooms is sound.

/** Where a room and its parts stand in the file. */
export interface WrittenRoom {
  line: number;
  key?: Tree;
  locks?: Tree;
}

export function checkKeys({ rooms }: Dungeon, written: readonly WrittenRoom[]): void {
  const lines = new Map<string, number>();
  rooms.forEach(({ key }, index) => {
    if (!key) return;
    const line = written[index]?.key?.line ?? 1;
    if (lines.has(key)) throw new Refusal(line, `${the(key)} already lies in another room, on line ${lines.get(key)}`);
    if (lines.size === MAX_KEYS) throw new Refusal(line, `a dungeon may have at most ${MAX_KEYS} keys`);
    lines.set(key, line);
  });
  rooms.forEach(({ locks = {} }, index) => {
    const key = Object.values(locks).find((name) => !lines.has(name));
    if (!key) return;
    const advice = nearest(key, [...lines.keys()]) || `; give some room ${quoted(`key: ${key}`)}`;
    throw new Refusal(written[index]?.locks?.line ?? 1, `this lock needs ${the(key)}, but no room has it${advice}`);
  });
}

export function checkWays(dungeon: Dungeon, written: readonly WrittenRoom[]): void {
  const fault = faultOf(dungeon);
  if (!fault) return;
  const { rooms } = dungeon;
  const keyLine = (key: string): number => written[rooms.findIndex((room) => room.key === key)]?.key?.line ?? 1;
  if (fault.type === "lostKey") {
    throw new Refusal(keyLine(fault.key), `${the(fault.key)} lies in a room that no door leads to`);
  }
  if (fault.type === "ring") {
    const [first = "", ...others] = fault.keys;
    const lockLine = written[rooms.findIndex(({ locks = {} }) => Object.values(locks).includes(first))]?.locks?.line;
    const chain = others.map((key) => `the lock of ${the(key)} (line ${keyLine(key)}), which lies behind `).join("");
    const lock = others.length > 0 ? `the lock of ${the(first)}` : "its own lock";
    throw new Refusal(
      keyLine(first),
      `${the(first)} lies behind ${chain}${lock} (line ${lockLine}); move it to a room before that`,
    );
  }
  const hasWayOut = rooms.some(({ exits }) => Object.values(exits).includes("exit"));
  const cause = fault.wants ? ` for a party that comes without ${the(fault.wants)}` : "";
  const isPit = Object.keys(rooms[fault.room]?.exits ?? {}).length === 0;
  const wayBack = isPit ? "; an exit leads only one way, so give this room one that leads back" : "";
  const advice = hasWayOut ? wayBack : '; give some room an exit such as "N: exit"';
  const name = quoted(rooms[fault.room]?.name ?? "");
  throw new Refusal(written[fault.room]?.line ?? 1, `the room ${name} has no way on to the exit${cause}${advice}`);
}

function the(key: string): string {
  return `the ${key.toLowerCase()}`;
}
