import type { MatchSummary, SessionSummary } from "../../shared/protocol/api.ts";
import type {
  ChatLine,
  ClientMessage,
  ErrorMessage,
  Greeting,
  Notice,
  SessionInfo,
  Welcome,
} from "../../shared/protocol/messages.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { Ruleset } from "../../shared/rules/ruleset.ts";
import type { Match } from "./match.ts";
import type { Files } from "./options/files.ts";
import type { Visitor } from "./seats/visitors.ts";
import type { EncodedFrame } from "./sides.ts";
import type { SessionState } from "./state.ts";

// All that sessions need from the rest of the server, and all that they offer it. The gateway, the store and the
// cluster implement these. A session knows a viewer only by id, so it cannot tell on which node the socket is.

export type ViewerId = string;

/** What the gateway puts in place of a message's files and password, which are slow to read. Clients cannot send these. */
interface Prepared {
  /** On a `configure`: stands in for the texts of its files, or says what is wrong with one. */
  files?: Files | ErrorMessage;
  /** Stands in for the message's password. */
  proof?: string;
}

/** What the gateway adds to a greeting, so that seats/greetings.ts can settle the races between nodes. */
interface Stamps {
  /**
   * The token of any seat that this socket gets. Every copy of a greeting has the same one, so a copy finds the seat
   * that the first was given, even at another owner.
   */
  seatToken: string;
  /**
   * In a cluster greetings can overtake each other. This is when the client asked for its place, by the date of the
   * socket's node, and it stays the same when that node greets again.
   */
  askedAt?: number;
  /** On a `watch`: this spectator was let in before, and only wants a fresh welcome. The guard still applies. */
  again?: true;
}

/** A greeting that comes from a client. */
export type FirstGreeting = Greeting & Prepared;

export type ViewerGreeting =
  | (FirstGreeting & Stamps & { address: string })
  /** Sent by the gateway, not by clients, to get a snapshot for a player who missed frames. */
  | { type: "rejoin"; token: string; askedAt?: number; address: string };

export type ViewerMessage = Exclude<ClientMessage, Greeting | { type: "ping" }> & Prepared;

export function isGreeting<Message extends { type: string }>(
  message: Message,
): message is Extract<Message, { type: ViewerGreeting["type"] }> {
  const { type } = message;
  return type === "join" || type === "watch" || type === "resume" || type === "rejoin";
}

/** A greeting was accepted. The viewer must get these four, and from then on every announcement and broadcast. */
export interface Admission {
  type: "admission";
  welcome: Welcome;
  info: SessionInfo;
  chat: readonly ChatLine[];
  snapshot: EncodedFrame;
}

export type Answer = Admission | ErrorMessage;

/** From viewers to their session. */
export interface Inlet {
  /**
   * Null if there is no answer yet, because the session is on another node or may not run just now. "storing" if the
   * answer must wait, as for a new seat to be stored: `stored` is then called soon, with null if no answer is due.
   */
  greet(viewer: ViewerId, greeting: ViewerGreeting, stored: (answer: Answer | null) => void): Answer | "storing" | null;
  /** If the message has changed something that must be stored before it is told, resolves once it has been told. */
  receive(viewer: ViewerId, message: ViewerMessage): Promise<void> | undefined;
  /** The viewer's socket is gone. */
  drop(viewer: ViewerId): void;
}

/** The way into a session on the node that runs it. */
export interface OwnerInlet extends Inlet {
  /** Some viewers cannot reach the session just now, through no fault of their own. */
  noteOutage(): void;
}

/** From a session to its viewers. */
export interface Outlet {
  tell(viewer: ViewerId, notice: Notice): void;
  /** Closes the viewer's socket. */
  dismiss(viewer: ViewerId, error: ErrorMessage | null): void;
  /** Has the viewer greet the session again. */
  recall(viewer: ViewerId): void;
  announce(notice: Notice): void;
  broadcast(frame: EncodedFrame): void;
}

/** Connects the sessions that run here to their viewers. */
export interface Outlets {
  /** Where a session that is about to run here sends its output. */
  outletOf(lease: Lease): Outlet;
  connect(id: string, session: OwnerInlet): void;
  /** With a `farewell` the session has ended. Without one it has moved to another node. */
  disconnect(id: string, farewell?: ErrorMessage): void;
}

/** What one session tells the store. Every call returns at once: the writing happens later. */
export interface Recorder {
  /** Something other than a tick has changed the state. */
  changed(): void;
  /** Called before each tick, so that a replay can begin with a snapshot of the match as it then is. */
  ticking(match: Match): void;
  ticked(tick: number, commands: readonly Command[], wholeDiff: Uint8Array): void;
  finished(match: Match, summary: Omit<MatchSummary, "complete">, stored: () => void): void;
  /** Asks for a write now. Resolves to whether all of the session up to now is stored. */
  store(): Promise<boolean>;
  /** The session is over for good. */
  ended(): void;
  /** The session has thrown, and is over. Its state may be half changed, so it must not be stored again. */
  crashed(error: unknown): void;
}

/** A session, as its recorder sees it. */
export interface Recorded {
  lease: Lease;
  state: SessionState;
  /** False if it came out of the store. */
  isNew: boolean;
  summary(): SessionSummary;
  /** The store has refused a write, because another node has the session. */
  lost(): void;
}

/** Stores the sessions that run here. */
export interface Recorders {
  open(session: Recorded): Recorder;
  /** Stays true after a session ends, until its ending has been stored. */
  has(id: string): boolean;
  /** Drops whatever of the session is not yet stored. */
  forget(id: string): void;
}

/** A node's right to run a session. */
export interface Lease {
  id: string;
  /** Rises with each change of owner. */
  epoch: number;
}

export interface Ownership {
  /** False while another node might have taken this one's sessions over. They must then stand still. */
  readonly mayRun: boolean;
  /** True while the node waits to hear that it has not been taken for dead, as it does for a moment after a stall. */
  readonly isInDoubt: boolean;
  /** Keeps work, in order, until the doubt has ended one way or the other. */
  postpone(act: () => void): void;
}

/** Hashes passwords, which is slow, in turn with those of other addresses. */
export interface Proofs {
  proveNew(address: string, sessionId: string, password: string): Promise<string>;
}

/** How good players are, for making even teams. */
export interface Ratings {
  /** False if the server rates no match. */
  readonly isOn: boolean;
  /** One for each hash, in order. A player without a key, or without a rating, counts as a newcomer. */
  ratingsOf(keyHashes: readonly (string | null)[]): Promise<number[]>;
}

/** Who is removed from the whole server. */
export interface BanList {
  /** What to tell them, or null if they may come in. */
  refusalFor(who: Pick<Visitor, "keyHash" | "browserHash" | "address">): ErrorMessage | null;
}

/** What one person tells the operator of another. Its links go after the page's address, and need no password. */
export interface Report {
  sessionId: string;
  reporter: Visitor;
  reported: Omit<Visitor, "presence">;
  chat: readonly ChatLine[];
  /** Null in a lobby. */
  moment: { matchId: string; link: string } | null;
  watchLink: string;
}

export type ReportOutcome = "stored" | "tooFast" | "tooMany" | "repeated" | "failed";

export interface ReportDesk {
  /** It never rejects. */
  file(report: Report): Promise<ReportOutcome>;
}

/** The sessions that the operator has ended, and that may still be stored. */
export interface EndedSessions {
  has(id: string): boolean;
}

/** What is known of the sessions that run on other nodes. */
export interface Listings {
  sessionSummary(id: string): Promise<SessionSummary | null>;
  sessionRules(id: string): Promise<Ruleset | null>;
  publicSessions(): Promise<SessionSummary[]>;
}
