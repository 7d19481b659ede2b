/** A queue for each address, and the order in which the addresses take turns. */
export class Lanes<Item> {
  /** A map keeps its keys in the order in which they were set. The first has the turn. */
  private readonly lanes = new Map<string, Item[]>();

  get isEmpty(): boolean {
    return this.lanes.size === 0;
  }

  lengthOf(address: string): number {
    return this.lanes.get(address)?.length ?? 0;
  }

  add(address: string, item: Item): void {
    const lane = this.lanes.get(address);
    if (lane) lane.push(item);
    else this.lanes.set(address, [item]);
  }

  /** Gives the next address its turn: it goes to the back, and is returned. */
  nextTurn(): string | undefined {
    const [first] = this.lanes;
    if (!first) return undefined;
    this.lanes.delete(first[0]);
    this.lanes.set(...first);
    return first[0];
  }

  take(address: string): Item | undefined {
    const lane = this.lanes.get(address);
    if (lane?.length === 1) this.lanes.delete(address);
    return lane?.shift();
  }
}
