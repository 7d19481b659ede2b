import type { AdminPerson, AdminSession } from "../../shared/protocol/admin.ts";
import type { SessionSummary } from "../../shared/protocol/api.ts";
import type { SessionRegistry } from "../running/registry.ts";
import type { Visitor } from "../session/seats/visitors.ts";
import type { Store } from "../store/store.ts";
import type { Nodes } from "./nodes.ts";

interface Seen {
  node: string | null;
  summary: SessionSummary;
  visitors: Visitor[];
}

type Somebody = Pick<Visitor, "keyHash" | "address"> & { person?: string };

/** Every session of every node, with who is in it. */
export class Overview {
  private readonly store: Store;
  private readonly askNodes: () => Promise<Seen[][]>;

  constructor(sessions: SessionRegistry, store: Store, nodes: Nodes) {
    this.store = store;
    this.askNodes = nodes.question("sessions", (): Seen[] =>
      sessions.withVisitors().map((session) => ({ ...session, node: nodes.name })),
    );
  }

  /** The fullest first. */
  async sessions(): Promise<AdminSession[]> {
    // While the store fails, what the nodes say is still shown.
    const listing = this.store.isShared ? this.store.allSessions().catch(() => []) : [];
    const [stored, live] = await Promise.all([listing, this.live()]);
    const unseen = stored.map((summary): Seen => ({ node: null, summary, visitors: [] }));
    const all = [...new Map([...unseen, ...live].map((seen) => [seen.summary.id, seen])).values()];
    const sharersOf = sharersAmong(live);
    const shown = ({ keyHash, browserHash: _, ...visitor }: Visitor): AdminPerson => {
      return { ...visitor, hasKey: keyHash !== null, sharedWith: sharersOf({ ...visitor, keyHash }) };
    };
    return all
      .map(({ node, summary, visitors }) => ({
        ...summary,
        node,
        players: visitors.filter(({ seat }) => seat !== null).map(shown),
        others: visitors.filter(({ seat }) => seat === null).map(shown),
      }))
      .sort((a, b) => b.present - a.present || a.id.localeCompare(b.id));
  }

  async visitorIn(sessionId: string, person: string): Promise<Visitor | null> {
    const session = (await this.live()).find(({ summary }) => summary.id === sessionId);
    return session?.visitors.find((visitor) => visitor.person === person) ?? null;
  }

  /** How many other people have their address now. */
  async sharedWith(somebody: Somebody): Promise<number> {
    return (await this.sharers())(somebody);
  }

  /** The same, for a whole list at the price of one question. */
  async sharers(): Promise<(somebody: Somebody) => number> {
    return sharersAmong(await this.live());
  }

  private async live(): Promise<Seen[]> {
    return (await this.askNodes()).flat();
  }
}

/** One key counts once, in however many sessions it is. */
function sharersAmong(sessions: readonly Seen[]): (somebody: Somebody) => number {
  const byAddress = new Map<string | null, Set<string | undefined>>();
  for (const { address, keyHash, person, presence } of sessions.flatMap(({ visitors }) => visitors)) {
    if (address === null || presence === "left") continue;
    byAddress.set(address, (byAddress.get(address) ?? new Set()).add(keyHash ?? person));
  }
  return ({ address, keyHash, person }) => {
    const there = byAddress.get(address);
    return there ? there.size - Number(there.has(keyHash ?? person)) : 0;
  };
}
