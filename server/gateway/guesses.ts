import type { Clock } from "../clock.ts";
import type { Context } from "../context.ts";
import { TokenBuckets } from "../fairness/token-bucket.ts";
import { type LimitName, limitNote } from "../limits.ts";

/**
 * Counts the wrong join codes, or passwords, that each address tries, over HTTP and sockets together.
 * Past the limit even a right one is refused, or the refusals would show which are wrong.
 */
export class Guesses {
  readonly refusal: string;
  private readonly misses: TokenBuckets;
  private readonly clock: Clock;

  constructor({ limits, clock }: Context, limit: LimitName, complaint: string) {
    this.misses = new TokenBuckets(limits[limit] / 60, limits[limit]);
    this.clock = clock;
    this.refusal = `${complaint} ${limitNote(limits, limit)}`;
  }

  isBarred(address: string): boolean {
    const nowMs = this.clock.now();
    return this.misses.of(address, nowMs).isSpent(nowMs);
  }

  missed(address: string): void {
    const nowMs = this.clock.now();
    this.misses.of(address, nowMs).spend(nowMs);
  }
}
