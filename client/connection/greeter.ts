import type { Credentials, ErrorCode, Greeting } from "../../shared/protocol/messages.ts";

type Join = Extract<Greeting, { type: "join" }>;

/** Where the last welcome put a client. */
export interface Whereabouts {
  token: string | null;
  isWatching: boolean;
}

/** Knows how to greet a session on each new socket, so that a client comes back as who it was. */
export class Greeter {
  credentials: Credentials = {};
  /** How this client asked for its seat, and may ask again. */
  seat: Pick<Join, "name" | "class" | "ask" | "hero"> | null = null;
  spectatorName: string | undefined;
  private readonly firstToken: string | null = null;
  private isJoinUnanswered = false;

  constructor(first: Greeting) {
    if (first.type === "resume") {
      this.firstToken = first.token;
      return;
    }
    const { hostToken, key, browser, password, invitation, name } = first;
    this.credentials = { hostToken, key, browser, password, invitation };
    this.spectatorName = name;
    if (first.type === "join") this.seat = { name: first.name, class: first.class, ask: first.ask, hero: first.hero };
  }

  greeting({ token, isWatching }: Whereabouts): Greeting {
    const { seat, credentials } = this;
    const resumed = token ?? (seat || isWatching ? null : this.firstToken);
    if (resumed) return { type: "resume", token: resumed };
    if (!seat || isWatching) return { type: "watch", name: this.spectatorName, ...credentials };
    // If the last answer was lost, the socket that holds the seat is our own.
    const ask = seat.ask && !this.isJoinUnanswered;
    this.isJoinUnanswered = true;
    return { type: "join", ...seat, ask, ...credentials };
  }

  /** From now on a join is one that nobody asked for, so it must not take the seat from another tab. */
  welcomed(): void {
    this.isJoinUnanswered = false;
    // By then somebody else may have the hero that was asked for.
    this.seat &&= { ...this.seat, ask: true, hero: undefined };
  }

  /** The invitation stays right when the password is changed, and costs the server less. */
  invited(invitation: string | null): void {
    this.credentials = { ...this.credentials, password: undefined, invitation: invitation ?? undefined };
  }

  /** A spectator whose name a player has taken meanwhile goes on without one. Returns whether to greet again. */
  givesWay(code: ErrorCode, { isWatching }: Whereabouts): boolean {
    if (code !== "name-taken" || !isWatching || !this.spectatorName) return false;
    this.spectatorName = undefined;
    return true;
  }
}
