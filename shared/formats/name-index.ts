/** Finds a row by its name, in 8 bytes a row. It holds no names: a `Map` of them would take ten times as much. */
export class NameIndex {
  /** Each holds a row's number plus one, or 0 if it is free. Half stay free, so that a search ends soon. */
  private readonly slots: Uint32Array;
  private readonly nameAt: (row: number) => string;

  constructor(rows: number, nameAt: (row: number) => string) {
    this.slots = new Uint32Array(2 * rows + 1);
    this.nameAt = nameAt;
  }

  find(name: string): number | undefined {
    return this.rowIn(this.slotFor(name));
  }

  /** If an earlier row has the name, returns that and adds nothing. */
  add(name: string, row: number): number | undefined {
    const slot = this.slotFor(name);
    const earlier = this.rowIn(slot);
    if (earlier === undefined) this.slots[slot] = row + 1;
    return earlier;
  }

  private rowIn(slot: number): number | undefined {
    const held = this.slots[slot];
    return held ? held - 1 : undefined;
  }

  /** The slot that has the name, or the free one where it belongs. */
  private slotFor(name: string): number {
    for (let slot = hashOf(name) % this.slots.length; ; slot = (slot + 1) % this.slots.length) {
      const row = this.rowIn(slot);
      if (row === undefined || this.nameAt(row) === name) return slot;
    }
  }
}

/** FNV-1a. */
function hashOf(name: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}
