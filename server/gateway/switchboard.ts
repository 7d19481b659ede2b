import type { ErrorMessage } from "../../shared/protocol/messages.ts";
import type { Limits } from "../limits.ts";
import type { Inlet, Outlet } from "../session/seam.ts";
import type { Lease } from "../store/store.ts";
import { Audience } from "./audience.ts";

/** This node's end of a session that runs here: it carries the session to other nodes as well as to `local`. */
export interface Source extends Outlet {
  listen(session: Inlet): void;
  /** Has every viewer on another node greet the session again. */
  callRoll(): void;
  close(): void;
}

/** This node's end of a session that runs elsewhere. */
export interface Feed extends Inlet {
  close(): void;
}

/** The way between nodes. */
export interface Relay {
  source(lease: Lease, local: Outlet): Source;
  feed(id: string, audience: Audience): Feed;
  close(): Promise<void>;
}

interface Line {
  audience: Audience;
  runsHere: boolean;
  source: Source | null;
  feed: Feed | null;
}

/** Connects each audience on this node to its session, and keeps it connected as the session moves between nodes. */
export class Switchboard {
  private readonly lines = new Map<string, Line>();
  private readonly limits: Limits;
  private readonly relay: Relay | null;

  constructor(limits: Limits, relay: Relay | null) {
    this.limits = limits;
    this.relay = relay;
  }

  has(id: string): boolean {
    return this.lines.has(id);
  }

  /** The audience for a new socket. */
  audienceOf(id: string): Audience {
    const line = this.lineOf(id);
    if (!line.runsHere && !line.feed) this.follow(id, line);
    return line.audience;
  }

  /** Where a session that is about to run here sends its output. */
  outletOf(lease: Lease): Outlet {
    const line = this.lineOf(lease.id);
    line.feed?.close();
    line.feed = null;
    line.runsHere = true;
    line.source = this.relay?.source(lease, line.audience) ?? null;
    return line.source ?? line.audience;
  }

  plugIn(id: string, session: Inlet): void {
    const { audience, source } = this.lineOf(id);
    source?.listen(session);
    audience.inlet = session;
    audience.greetAgain();
  }

  /** With a `farewell` the session has ended. Without one it has moved, and its sockets here follow it. */
  unplug(id: string, farewell?: ErrorMessage): void {
    const line = this.lineOf(id);
    if (farewell) for (const peer of line.audience.peers.values()) peer.dismissed(farewell);
    line.source?.close();
    line.source = null;
    line.runsHere = false;
    if (line.audience.peers.size > 0) this.follow(id, line);
    else this.lines.delete(id);
  }

  /** The sessions here were deaf for a while, so all their viewers greet them again. */
  callRoll(): void {
    for (const { audience, runsHere, source } of this.lines.values()) {
      if (runsHere) audience.greetAgain();
      source?.callRoll();
    }
  }

  async close(): Promise<void> {
    for (const { source, feed } of this.lines.values()) (source ?? feed)?.close();
    await this.relay?.close();
  }

  private follow(id: string, line: Line): void {
    line.feed = this.relay?.feed(id, line.audience) ?? null;
    line.audience.inlet = line.feed;
    line.audience.greetAgain();
  }

  private lineOf(id: string): Line {
    const known = this.lines.get(id);
    if (known) return known;
    const audience = new Audience(this.limits.batchSpectatorsFrom, () => {
      if (line.runsHere) return;
      line.feed?.close();
      this.lines.delete(id);
    });
    const line: Line = { audience, runsHere: false, source: null, feed: null };
    this.lines.set(id, line);
    return line;
  }
}
