import type { Context } from "../context.ts";
import type { SessionRegistry } from "../running/registry.ts";
import type { Ownership } from "../session/ports.ts";
import { recover } from "./recovery.ts";
import type { Store } from "./store.ts";

/** Ownership on SQLite, where the lock on the data folder keeps every other server out. No lease needs renewing. */
export class SoleOwner implements Ownership {
  readonly mayRun = true;
  private readonly context: Context;
  private readonly store: Store;

  constructor(context: Context, store: Store) {
    this.context = context;
    this.store = store;
  }

  /** Recovers every stored session. */
  async start(sessions: SessionRegistry): Promise<void> {
    for (const lease of await this.store.claimAll()) {
      const state = await recover(this.store, lease, this.context);
      if (state) sessions.adopt(lease, state);
    }
  }

  async stop(): Promise<void> {}
}
