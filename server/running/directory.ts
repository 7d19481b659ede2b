import type { SessionSummary } from "../../shared/protocol/api.ts";
import type { Ruleset } from "../../shared/rules/ruleset.ts";
import type { Listings } from "../session/ports.ts";
import { readJoinCode } from "../session/tokens.ts";
import type { SessionRegistry } from "./registry.ts";

/** Finds sessions, on this node or any other. */
export class Directory {
  private readonly sessions: SessionRegistry;
  private readonly elsewhere: Listings | null;

  /** `elsewhere` is null where no other node can have a session. */
  constructor(sessions: SessionRegistry, elsewhere: Listings | null) {
    this.sessions = sessions;
    this.elsewhere = elsewhere;
  }

  async find(typedCode: string): Promise<SessionSummary | null> {
    const id = readJoinCode(typedCode);
    if (!id) return null;
    return this.sessions.summary(id) ?? (await this.elsewhere?.sessionSummary(id)) ?? null;
  }

  async findRules(typedCode: string): Promise<Ruleset | null> {
    const id = readJoinCode(typedCode);
    if (!id) return null;
    return this.sessions.rules(id) ?? (await this.elsewhere?.sessionRules(id)) ?? null;
  }

  /** While the store fails, this node's own sessions are still listed. */
  async listPublic(): Promise<SessionSummary[]> {
    const stored = (await this.elsewhere?.publicSessions().catch(() => [])) ?? [];
    // A map keeps the last of each id, and our own are the freshest.
    const all = [...stored, ...this.sessions.publicSummaries()];
    return [...new Map(all.map((summary) => [summary.id, summary])).values()];
  }
}
