import type { BanList, ViewerGreeting } from "../ports.ts";
import { Refusal } from "../refusal.ts";
import { playersOf, type SessionState } from "../state.ts";
import { browserHashIn, hashKey } from "../tokens.ts";
import type { Departures } from "./departures.ts";
import type { Presence } from "./presence.ts";
import type { Visitors } from "./visitors.ts";

interface Deps {
  banList: BanList;
  presence: Presence;
  visitors: Visitors;
  departures: Departures;
}

/** Keeps out of one session those whom the operator has removed from the server. Being its host is no help. */
export class SessionBans {
  private readonly state: SessionState;
  private readonly deps: Deps;

  constructor(state: SessionState, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  /** A token needs no check: a banned key's seat is gone. */
  requireNone(greeting: ViewerGreeting): void {
    const keyHash = "key" in greeting && greeting.key !== undefined ? hashKey(greeting.key) : null;
    const refusal = this.deps.banList.refusalFor({
      keyHash,
      browserHash: browserHashIn(greeting),
      address: greeting.address,
    });
    if (refusal) throw new Refusal(refusal.code, refusal.message);
  }

  /** Sends away all who are banned, and frees their seats. */
  enforce(): void {
    const { banList, presence, visitors, departures } = this.deps;
    for (const viewer of presence.all()) {
      const visitor = visitors.of(viewer);
      const refusal = visitor && banList.refusalFor(visitor);
      if (refusal) departures.leave(viewer, refusal);
    }
    for (const seat of playersOf(this.state)) if (banList.refusalFor(visitors.inSeat(seat))) departures.freeSeat(seat);
  }
}
