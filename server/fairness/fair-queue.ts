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

export interface QueueBounds {
  /** How many jobs may be under way. */
  atOnce: number;
  /** The weight of the jobs that may be under way or waiting: for one address, and for all. */
  perAddress: number;
  inAll: number;
}

/** A job was not taken. Its message is for the client. */
export class QueueFull extends Error {
  override name = "QueueFull";
  /** Whether it is the caller's own jobs that fill the queue. */
  readonly isOwn: boolean;

  constructor(isOwn: boolean) {
    const cause = isOwn ? "Too many requests from one address are waiting." : "The server is busy.";
    super(`${cause} Try again shortly.`);
    this.isOwn = isOwn;
  }
}

/** A bounded queue for slow jobs. Addresses take turns, so one that sends many jobs delays only its own. */
export class FairQueue {
  private readonly bounds: QueueBounds;
  private readonly waiting = new Lanes<() => void>();
  private readonly weights = new Map<string, number>();
  private weight = 0;
  private underWay = 0;

  constructor(bounds: QueueBounds) {
    this.bounds = bounds;
  }

  /** Rejects with `QueueFull` if there is no room. An address's first job may be of any weight. */
  async run<T>(address: string, job: () => Promise<T>, weight = 1): Promise<T> {
    const { atOnce, perAddress, inAll } = this.bounds;
    const own = this.weights.get(address) ?? 0;
    if (own > 0 && own + weight > perAddress) throw new QueueFull(true);
    if (this.weight >= inAll) throw new QueueFull(false);
    this.weigh(address, weight);
    if (this.underWay < atOnce) this.underWay++;
    else await new Promise<void>((start) => this.waiting.add(address, start));
    try {
      return await job();
    } finally {
      this.weigh(address, -weight);
      this.passPlaceOn();
    }
  }

  private passPlaceOn(): void {
    const next = this.waiting.nextTurn();
    if (next === undefined) this.underWay--;
    else this.waiting.take(next)?.();
  }

  private weigh(address: string, change: number): void {
    const own = (this.weights.get(address) ?? 0) + change;
    if (own > 0) this.weights.set(address, own);
    else this.weights.delete(address);
    this.weight += change;
  }
}
