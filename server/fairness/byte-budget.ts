import type { Cancel } from "../clock.ts";

interface Hold {
  bytes: number;
  cutOff(): void;
}

interface Holder {
  bytes: number;
  /** The oldest first. */
  holds: Set<Hold>;
}

/**
 * Bounds the memory that waits on clients: uploads that are still coming, or answers that are not yet read. Were
 * newcomers refused, anybody could shut the rest out by never finishing. So room is made, at the cost of the address
 * that holds the most.
 */
export class ByteBudget {
  private readonly maxBytes: number;
  private readonly holders = new Map<string, Holder>();
  private bytes = 0;

  constructor(maxBytes: number) {
    this.maxBytes = maxBytes;
  }

  /** Counts the bytes until they are released. If room is needed before then, `cutOff` must let go of them. */
  hold(address: string, bytes: number, cutOff: () => void): Cancel {
    while (this.bytes > 0 && this.bytes + bytes > this.maxBytes) this.makeRoom();
    const hold = { bytes, cutOff };
    const holder = this.holders.get(address) ?? { bytes: 0, holds: new Set() };
    this.holders.set(address, holder);
    holder.holds.add(hold);
    holder.bytes += bytes;
    this.bytes += bytes;
    return () => this.release(address, hold);
  }

  private makeRoom(): void {
    const [address, { holds }] = [...this.holders].reduce((most, other) =>
      other[1].bytes > most[1].bytes ? other : most,
    );
    const oldest = holds.values().next().value as Hold;
    this.release(address, oldest);
    oldest.cutOff();
  }

  private release(address: string, hold: Hold): void {
    const holder = this.holders.get(address);
    if (!holder?.holds.delete(hold)) return;
    holder.bytes -= hold.bytes;
    this.bytes -= hold.bytes;
    if (holder.holds.size === 0) this.holders.delete(address);
  }
}
