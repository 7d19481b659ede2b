/** Allows `burst` at once, and refills at `perSecond`. */
export class TokenBucket {
  private readonly perMs: number;
  private readonly burst: number;
  private left: number;
  private countedAtMs: number;

  constructor(perSecond: number, burst: number, nowMs: number) {
    this.perMs = perSecond / 1000;
    this.burst = burst;
    this.left = burst;
    this.countedAtMs = nowMs;
  }

  /** A large cost may run into debt, which is paid off before anything more is allowed. */
  spend(nowMs: number, cost = 1): boolean {
    if (this.isSpent(nowMs)) return false;
    this.left -= cost;
    return true;
  }

  isSpent(nowMs: number): boolean {
    return this.refill(nowMs) < 1;
  }

  isFull(nowMs: number): boolean {
    return this.refill(nowMs) === this.burst;
  }

  private refill(nowMs: number): number {
    this.left = Math.min(this.burst, this.left + (nowMs - this.countedAtMs) * this.perMs);
    this.countedAtMs = nowMs;
    return this.left;
  }
}

/** A bucket for each of many keys. A full one is as good as none, so those are forgotten whenever the number doubles. */
export class TokenBuckets {
  private readonly buckets = new Map<string, TokenBucket>();
  private readonly perSecond: number;
  private readonly burst: number;
  private sweepAtSize = 0;

  constructor(perSecond: number, burst: number) {
    this.perSecond = perSecond;
    this.burst = burst;
  }

  of(key: string, nowMs: number): TokenBucket {
    const { buckets } = this;
    if (buckets.size > this.sweepAtSize) {
      for (const [other, bucket] of buckets) if (bucket.isFull(nowMs)) buckets.delete(other);
      this.sweepAtSize = 2 * buckets.size;
    }
    const bucket = buckets.get(key) ?? new TokenBucket(this.perSecond, this.burst, nowMs);
    buckets.set(key, bucket);
    return bucket;
  }
}
