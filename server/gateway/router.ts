import type { ErrorMessage } from "../../shared/protocol/messages.ts";
import type { Context } from "../context.ts";
import type { Inlet, Lease, Outlet, Outlets, OwnerInlet } from "../session/ports.ts";
import { Audience } from "./audience.ts";
import type { Signposts } from "./redirects.ts";

/** This node's end of a session that runs here: it carries the session to other nodes as well as to `local`. */
export interface OwnerEnd extends Outlet {
  /** Whether the session has any on other nodes. */
  readonly hasViewers: boolean;
  listen(session: OwnerInlet): void;
  /** The session has stood still. Every viewer on another node must greet it again. */
  resync(): void;
  close(): void;
}

/** This node's end of a session that runs elsewhere. */
export interface FollowerEnd extends Inlet {
  /** The viewers here are about to be sent away, through no fault of their own. */
  noteOutage(): void;
  close(): void;
}

/**
 * Carries a session to those of its sockets that are on other nodes: behind a proxy that cannot redirect, in a crowd, or
 * just after it has moved. A node that is alone has none.
 */
export interface Relay {
  readonly signposts: Signposts;
  owner(lease: Lease, local: Outlet): OwnerEnd;
  follower(id: string, audience: Audience): FollowerEnd;
  close(): Promise<void>;
}

interface Route {
  audience: Audience;
  runsHere: boolean;
  owner: OwnerEnd | null;
  follower: FollowerEnd | null;
}

/** Connects each audience on this node to its session, and keeps it connected as the session moves between nodes. */
export class SessionRouter implements Outlets {
  private readonly routes = new Map<string, Route>();
  private readonly context: Context;
  private readonly relay: Relay | null;

  constructor(context: Context, relay: Relay | null) {
    this.context = context;
    this.relay = relay;
    if (!relay) return;
    context.metrics.gauge("relayed_connections", "Open sockets whose sessions run on other nodes", () =>
      [...this.routes.values()].reduce((sum, { runsHere, audience }) => sum + (runsHere ? 0 : audience.peers.size), 0),
    );
  }

  get isInCluster(): boolean {
    return this.relay !== null;
  }

  /** Whether some socket's frames are crossing to or from this node. */
  get isRelaying(): boolean {
    if (!this.relay) return false;
    for (const { follower, owner } of this.routes.values()) if (follower || owner?.hasViewers) return true;
    return false;
  }

  has(id: string): boolean {
    return this.routes.has(id);
  }

  /** See `Signposts`. */
  async nodeFor(id: string): Promise<string | null> {
    if (this.routes.get(id)?.runsHere) return "";
    return this.relay ? this.relay.signposts.nodeFor(id) : null;
  }

  /** The audience for a new socket. */
  audienceOf(id: string): Audience {
    const route = this.routeOf(id);
    if (!route.runsHere && !route.follower) this.follow(id, route);
    return route.audience;
  }

  outletOf(lease: Lease): Outlet {
    const route = this.routeOf(lease.id);
    route.follower?.close();
    route.follower = null;
    route.runsHere = true;
    route.owner = this.relay?.owner(lease, route.audience) ?? null;
    return route.owner ?? route.audience;
  }

  connect(id: string, session: OwnerInlet): void {
    const { audience, owner } = this.routeOf(id);
    owner?.listen(session);
    audience.inlet = session;
    audience.resync();
  }

  /** If the session has only moved, its sockets here follow it. */
  disconnect(id: string, farewell?: ErrorMessage): void {
    const route = this.routeOf(id);
    if (farewell) for (const peer of route.audience.peers.values()) peer.dismissed(farewell);
    route.owner?.close();
    route.owner = null;
    route.runsHere = false;
    if (route.audience.peers.size > 0) this.follow(id, route);
    else this.routes.delete(id);
  }

  /** For when the sessions here have stood still and ignored messages: all their viewers greet them again. */
  resync(): void {
    for (const { audience, runsHere, owner } of this.routes.values()) {
      if (runsHere) audience.resync();
      owner?.resync();
    }
  }

  /** For when this node is about to close all its sockets. */
  noteStopping(): void {
    for (const { follower } of this.routes.values()) follower?.noteOutage();
  }

  async close(): Promise<void> {
    for (const { owner, follower } of this.routes.values()) (owner ?? follower)?.close();
    await this.relay?.close();
  }

  private follow(id: string, route: Route): void {
    route.follower = this.relay?.follower(id, route.audience) ?? null;
    route.audience.inlet = route.follower;
    route.audience.resync();
  }

  private routeOf(id: string): Route {
    const known = this.routes.get(id);
    if (known) return known;
    const { limits, pacer } = this.context;
    const audience = new Audience(limits.batchSpectatorsFrom, pacer, () => {
      if (route.runsHere) return;
      route.follower?.close();
      this.routes.delete(id);
    });
    const route: Route = { audience, runsHere: false, owner: null, follower: null };
    this.routes.set(id, route);
    return route;
  }
}
