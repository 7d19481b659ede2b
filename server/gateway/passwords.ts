import { Mutex } from "async-mutex";
import type { Context } from "../context.ts";
import { proofOf } from "../session/guard.ts";
import { Guesses } from "./guesses.ts";

/** Turns passwords into proofs, one at a time for each address, so that guesses made at once are still counted in turn. */
export class Passwords {
  readonly guesses: Guesses;
  private readonly turns = new Map<string, Mutex>();

  constructor(context: Context) {
    this.guesses = new Guesses(context, "passwordsPerMinute", "wrong passwords");
  }

  /** Null if the address has guessed wrong too often. */
  async prove(address: string, sessionId: string, password: string): Promise<string | null> {
    const { guesses, turns } = this;
    const mutex = turns.get(address) ?? new Mutex();
    turns.set(address, mutex);
    try {
      return await mutex.runExclusive(async () => {
        const proof = guesses.isBarred(address) ? null : await proofOf(password, sessionId);
        // The guess before this one has been judged meanwhile.
        return guesses.isBarred(address) ? null : proof;
      });
    } finally {
      if (!mutex.isLocked()) turns.delete(address);
    }
  }
}
