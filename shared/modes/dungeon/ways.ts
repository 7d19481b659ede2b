import { DIRECTIONS } from "../../rules/grid.ts";
import type { Dungeon } from "./plan.ts";

/** Checking a dungeon tries every set of keys that a party could hold. */
export const MAX_KEYS = 8;

/** Why a dungeon cannot be played. Rooms are given by their indexes. */
export type Fault =
  /** The first key lies behind the lock of the second, and so on, and the last behind that of the first. */
  | { type: "ring"; keys: string[] }
  | { type: "lostKey"; key: string }
  /** A party can get here and then never get out. It may be for want of a key. */
  | { type: "deadEnd"; room: number; wants: string | undefined };

/** Where a party is, and what it holds: one bit for each key. It takes the key of every room that it enters. */
interface Position {
  room: number;
  held: number;
  /** The positions that lead to it. */
  before: Position[];
  leadsOut: boolean;
}

export function faultOf(dungeon: Dungeon): Fault | undefined {
  const keys = dungeon.rooms.flatMap(({ key }) => key ?? []);
  const bitOf = (key: string | undefined): number => (key === undefined ? 0 : 1 << keys.indexOf(key));
  const positions = explore(dungeon, bitOf);
  const found = positions.reduce((all, { held }) => all | held, 0);
  const locksAt = (room: number): string[] => Object.values(dungeon.rooms[room]?.locks ?? {});
  const isMissing = (key: string): boolean => !(found & bitOf(key));
  const missing = [...new Set(positions.map(({ room }) => room))].flatMap(locksAt).find(isMissing);
  if (missing) return whyMissing(dungeon, missing, isMissing);

  const leadOut = new Set(positions.filter(({ leadsOut }) => leadsOut));
  for (const position of leadOut) for (const earlier of position.before) leadOut.add(earlier);
  const stuck = positions.filter((position) => !leadOut.has(position));
  const [first] = stuck;
  if (!first) return undefined;
  // A room without exits also strands those before it, if it holds their key. It is the one to mend.
  const pit = stuck.find(({ room }) => Object.keys(dungeon.rooms[room]?.exits ?? {}).length === 0);
  if (pit) return { type: "deadEnd", room: pit.room, wants: undefined };
  const lacking = ({ room, held }: Position): string[] => locksAt(room).filter((key) => !(held & bitOf(key)));
  const atLock = stuck.find((position) => lacking(position).length > 0 && position.held === first.held);
  return { type: "deadEnd", room: first.room, wants: leadOut.size > 0 && atLock ? lacking(atLock)[0] : undefined };
}

/** Every position that a party can reach, the nearest to the start first. */
function explore({ start, rooms }: Dungeon, bitOf: (key: string | undefined) => number): Position[] {
  const positions = new Map<number, Position>();
  const enter = (room: number, brought: number): Position => {
    const held = brought | bitOf(rooms[room]?.key);
    const id = held * rooms.length + room;
    if (!positions.has(id)) positions.set(id, { room, held, before: [], leadsOut: false });
    return positions.get(id) as Position;
  };
  enter(start, 0);
  for (const position of positions.values()) {
    const { exits = {}, locks = {} } = rooms[position.room] ?? {};
    for (const side of DIRECTIONS) {
      const to = exits[side];
      if (to === undefined || (bitOf(locks[side]) & ~position.held) !== 0) continue;
      if (to === "exit") position.leadsOut = true;
      else enter(to, position.held).before.push(position);
    }
  }
  return [...positions.values()];
}

/** Follows a key to the lock that it lies behind, and that lock's key in turn, until one comes round again. */
function whyMissing({ start, rooms }: Dungeon, wanted: string, isMissing: (key: string) => boolean): Fault {
  // For each room, the first lock on a way to it whose key cannot be had.
  const barriers = new Map<number, string | undefined>([[start, undefined]]);
  for (const [room, barrier] of barriers) {
    const { exits = {}, locks = {} } = rooms[room] ?? {};
    for (const side of DIRECTIONS) {
      const [to, lock] = [exits[side], locks[side]];
      if (typeof to === "number" && !barriers.has(to))
        barriers.set(to, barrier ?? (lock && isMissing(lock) ? lock : undefined));
    }
  }
  const chain: string[] = [];
  for (let key = wanted; ; ) {
    chain.push(key);
    const barrier = barriers.get(rooms.findIndex((room) => room.key === key));
    if (barrier === undefined) return { type: "lostKey", key };
    if (chain.includes(barrier)) return { type: "ring", keys: chain.slice(chain.indexOf(barrier)) };
    key = barrier;
  }
}
