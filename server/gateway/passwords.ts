import type { Context } from "../context.ts";
import { FairQueue } from "../fairness/fair-queue.ts";
import { proofOf } from "../session/guard.ts";
import type { Proofs } from "../session/ports.ts";
import { Guesses } from "./guesses.ts";

/** One at a time, so that guesses made at once are still counted in turn, and hashing never takes more than a core. */
const BOUNDS = { atOnce: 1, perAddress: 256, inAll: 2048 };

/** Turns passwords into proofs. Both methods reject with `QueueFull` if too many are waiting. */
export class Passwords implements Proofs {
  readonly guesses: Guesses;
  private readonly queue = new FairQueue(BOUNDS);

  constructor(context: Context) {
    this.guesses = new Guesses(context, "passwordsPerMinute", "Too many wrong passwords in a minute.");
  }

  /** Null if the address has guessed wrong too often. */
  prove(address: string, sessionId: string, password: string): Promise<string | null> {
    const { guesses } = this;
    return this.queue.run(address, async () => {
      const proof = guesses.isBarred(address) ? null : await proofOf(password, sessionId);
      // The guess before this one has been judged meanwhile.
      return guesses.isBarred(address) ? null : proof;
    });
  }

  proveNew(address: string, sessionId: string, password: string): Promise<string> {
    return this.queue.run(address, () => proofOf(password, sessionId));
  }
}
