import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import { type LimitName, limitNote } from "../limits.ts";
import { TokenBucket } from "../token-bucket.ts";

/**
 * Counts the wrong join codes, or passwords, that each address tries, over HTTP and sockets together.
 * Past the limit even a right one is refused, or the refusals would show which are wrong.
 */
export class Guesses {
  readonly stop: Cancel;
  readonly refusal: string;
  private readonly misses = new Map<string, TokenBucket>();
  private readonly context: Context;
  private readonly perMinute: number;

  constructor(context: Context, limit: LimitName, what: string) {
    this.perMinute = context.limits[limit];
    this.context = context;
    this.refusal = `Too many ${what} in a minute. ${limitNote(context.limits, limit)}`;
    this.stop = every(context.clock, 60_000, () => {
      for (const [address, bucket] of this.misses) {
        if (bucket.isFull(context.clock.now())) this.misses.delete(address);
      }
    });
  }

  isBarred(address: string): boolean {
    return this.misses.get(address)?.isSpent(this.context.clock.now()) ?? false;
  }

  missed(address: string): void {
    const { clock } = this.context;
    const { perMinute } = this;
    const bucket = this.misses.get(address) ?? new TokenBucket(perMinute / 60, perMinute, clock.now());
    bucket.spend(clock.now());
    this.misses.set(address, bucket);
  }
}
