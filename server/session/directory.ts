import type { SessionSummary } from "../../shared/protocol/api.ts";
import type { Store } from "../store/store.ts";
import type { Sessions } from "./sessions.ts";
import { readJoinCode } from "./tokens.ts";

/** Finds sessions, on this node or any other. */
export class Directory {
  private readonly sessions: Sessions;
  private readonly sharedStore: Store | null;

  /** `sharedStore` is null where no other node can have a session. */
  constructor(sessions: Sessions, sharedStore: Store | null) {
    this.sessions = sessions;
    this.sharedStore = sharedStore;
  }

  async find(typedCode: string): Promise<SessionSummary | null> {
    const id = readJoinCode(typedCode);
    if (!id) return null;
    return this.sessions.summary(id) ?? (await this.sharedStore?.sessionSummary(id)) ?? null;
  }

  /** While the store fails, this node's own sessions are still listed. */
  async listPublic(): Promise<SessionSummary[]> {
    const stored = (await this.sharedStore?.publicSessions().catch(() => [])) ?? [];
    const freshestLast = [...stored, ...this.sessions.publicSummaries()];
    return [...new Map(freshestLast.map((summary) => [summary.id, summary])).values()];
  }
}
