import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import { limitNote } from "../limits.ts";
import { TokenBucket } from "../token-bucket.ts";

/**
 * Counts the unknown join codes that each address tries, over HTTP and sockets together.
 * Past the limit even a right code is refused, or the refusals would show which codes are wrong.
 */
export class Guesses {
  readonly stop: Cancel;
  readonly refusal: string;
  private readonly misses = new Map<string, TokenBucket>();
  private readonly context: Context;

  constructor(context: Context) {
    this.context = context;
    this.refusal = `Too many unknown codes in a minute. ${limitNote(context.limits, "guessesPerMinute")}`;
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
    const { clock, limits } = this.context;
    const perMinute = limits.guessesPerMinute;
    const bucket = this.misses.get(address) ?? new TokenBucket(perMinute / 60, perMinute, clock.now());
    bucket.spend(clock.now());
    this.misses.set(address, bucket);
  }
}
