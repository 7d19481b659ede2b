import { read, update } from "./storage.ts";

// What the browser remembers of each of its last few sessions. Older ones make room, so the storage does not fill up.

const MAX_KEPT = 5;

function loadAll<T>(list: string): [id: string, value: T][] {
  const { kept } = read<{ kept: [string, T][] }>("localStorage", list);
  return Array.isArray(kept) ? kept : [];
}

export function loadRecent<T>(list: string, id: string): T | undefined {
  return new Map(loadAll<T>(list)).get(id);
}

export function saveRecent(list: string, id: string, value: object): void {
  const others = loadAll(list).filter(([other]) => other !== id);
  update("localStorage", list, { kept: [...others.slice(1 - MAX_KEPT), [id, value]] });
}
