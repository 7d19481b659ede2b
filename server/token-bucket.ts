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
