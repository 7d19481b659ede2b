import { waitAtMost } from "../clock.ts";
import type { Context } from "../context.ts";
import type { Signposts } from "../gateway/redirects.ts";
import { LEASE_MS, nodeNameOf, type Store, type Whereabouts } from "../store/store.ts";
import type { RollCall } from "./roll-call.ts";

/** With so many spectators, a session's further sockets are relayed, so that all the nodes share its audience. */
const CROWD = 500;
const LOOK_EVERY_MS = 50;
const ROLL_CALL_WAIT_MS = 100;

interface Inquiry {
  answer: Promise<string | null>;
  resolve(name: string | null): void;
  untilMs: number;
  /** As the last look found it. It is undefined before the first. */
  leaseUntil?: number;
}

/**
 * Finds the node that a session's sockets should go to. While a session is between two owners the answer waits, so that
 * its clients dial only once. A dead node's clients all come at once, so one query serves all who are waiting.
 */
export class StoredSignposts implements Signposts {
  private readonly context: Context;
  private readonly store: Store;
  private readonly rollCall: RollCall;
  private readonly waiting = new Map<string, Inquiry>();
  private isLooking = false;

  constructor(context: Context, store: Store, rollCall: RollCall) {
    this.context = context;
    this.store = store;
    this.rollCall = rollCall;
  }

  nodeFor(id: string): Promise<string | null> {
    const known = this.waiting.get(id);
    if (known) return known.answer;
    let resolve!: Inquiry["resolve"];
    const answer = new Promise<string | null>((given) => {
      resolve = given;
    });
    this.waiting.set(id, { answer, resolve, untilMs: this.context.clock.now() + LEASE_MS });
    if (!this.isLooking) void this.keepLooking();
    return answer;
  }

  private async keepLooking(): Promise<void> {
    this.isLooking = true;
    while (this.waiting.size > 0) {
      const ids = [...this.waiting.keys()];
      // Without the database, the relay may still find the session.
      await this.look(ids).catch(() => {
        for (const id of ids) this.settle(id, null);
      });
      if (ids.some((id) => this.waiting.has(id))) {
        await new Promise<void>((resolve) => this.context.clock.after(LOOK_EVERY_MS, resolve));
      }
    }
    this.isLooking = false;
  }

  private async look(ids: readonly string[]): Promise<void> {
    const { clock } = this.context;
    const found = await this.store.whereabouts(ids);
    const owners = new Set([...found.values()].map(({ owner }) => owner));
    const attendance = await waitAtMost(clock, ROLL_CALL_WAIT_MS, this.rollCall.take([...owners]));
    const gone = new Set(["", ...(attendance?.absent ?? [])]);
    for (const id of ids) {
      const [place, inquiry] = [found.get(id), this.waiting.get(id) as Inquiry];
      // An owner that has only lost Redis goes on renewing its leases.
      const isMoving = place && gone.has(place.owner) && place.leaseUntil <= (inquiry.leaseUntil ?? place.leaseUntil);
      inquiry.leaseUntil = place?.leaseUntil;
      if (!place || this.isCrowded(place)) this.settle(id, null);
      else if (place.owner === this.store.node) this.settle(id, "");
      else if (!isMoving || clock.now() >= inquiry.untilMs) this.settle(id, nodeNameOf(place.owner));
    }
  }

  private isCrowded({ spectators }: Whereabouts): boolean {
    return spectators >= Math.min(CROWD, this.context.limits.maxSpectators / 2);
  }

  private settle(id: string, name: string | null): void {
    this.waiting.get(id)?.resolve(name);
    this.waiting.delete(id);
  }
}
