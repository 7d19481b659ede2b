import type { BotLevel } from "../content/bot-levels.ts";
import type { Difficulty } from "../content/difficulties.ts";
import type { HeroClass } from "../content/heroes.ts";
import type { ModifierName } from "../content/modifiers.ts";
import type { ObjectiveName } from "../modes/arena/objectives/objective.ts";
import type { Order } from "../modes/orders.ts";
import type { Standing } from "../modes/standings.ts";
import type { RosterEntry } from "../rules/characters.ts";
import type { Handicap } from "../rules/handicaps.ts";
import type { OrdersByType } from "../rules/orders.ts";
import type { ModeName } from "../rules/world.ts";
import type { SessionChanges } from "./api.ts";
import type { CupInfo, CupLength } from "./cup.ts";
import type { Change, Frame } from "./diff.ts";
import type { Comparison, MomentInfo } from "./moment.ts";
import type { UnratedReason } from "./unrated.ts";

export const BINARY_PROTOCOL = "tilefray.v2";
export const JSON_PROTOCOL = "tilefray.v1.json";

/** In characters as people count them: an emoji, or a letter with its marks, is one. */
export const MAX_NAME_LENGTH = 20;
export const MAX_CHAT_LENGTH = 200;

export type Phase = "lobby" | "playing" | "finished";

export const KEY_LENGTH = { least: 20, most: 200 };
export const MAX_PASSWORD_LENGTH = 200;
/** How many chat lines a socket may send at once. */
export const CHAT_BURST = 5;

/** What a newcomer may show. */
export interface Credentials {
  hostToken?: string;
  /** A lasting secret of the client's own making. It stands for one person, and takes their seat back. */
  key?: string;
  /** A secret like a key, which all the players and screens of one browser share. A kick or a mute holds for it too. */
  browser?: string;
  /** Either of these opens a session that has a password. */
  password?: string;
  invitation?: string;
}

/** The first message on a socket. A spectator may send `join` later, to take a seat. */
export type Greeting =
  | ({
      type: "join";
      name: string;
      class: HeroClass;
      /** If the key's seat is being played elsewhere: refuse with `seat-in-use`, and do not take it over. */
      ask?: boolean;
      /** Only in a try: the id of the hero to take over. */
      hero?: number;
    } & Credentials)
  | ({ type: "watch"; name?: string } & Credentials)
  /** With `leave`, the seat is given up in the same step. */
  | { type: "resume"; token: string; leave?: boolean };

/** One of the two. A `person` stands for a key in one session, and says nothing of the key. */
export interface Whom {
  seat?: number;
  person?: string;
}

/** With `countdown`, an arena that this message starts waits a few seconds, so that people can read what it is about. */
interface Starting {
  countdown?: boolean;
}

export type HostControl =
  | ({ type: "start" } & Starting)
  | { type: "pause"; paused: boolean }
  | { type: "lock"; locked: boolean }
  | { type: "addBot" }
  | { type: "removeBot" }
  | ({ type: "kick" } & Whom)
  | { type: "unkick"; person: string }
  | ({ type: "mute"; muted: boolean } & Whom)
  | { type: "setSpectatorChat"; allowed: boolean }
  | { type: "makeHost"; seat: number }
  | { type: "endMatch" }
  /** Only in a try, at any time: back to its moment. It counts down unless `countdown` is false. */
  | ({ type: "tryAgain" } & Starting)
  /** With an `id`, it is answered by a `receipt`, or by an error with that id. */
  | ({ type: "configure"; uploaded?: FileKind[]; id?: string } & SessionChanges)
  /**
   * A part of a file that is too large for one message. `at` is the length of the parts before it. With an `id`, it is
   * answered by a `receipt`, or by an error with that id.
   */
  | { type: "upload"; file: FileKind; at: number; text: string; id?: string }
  | { type: "movePlayer"; seat: number; team: number }
  | { type: "shuffleTeams" }
  /** With `handicaps`, the cup's table holds its leader back and helps those who are far behind. */
  | ({ type: "startCup"; matches: CupLength; handicaps?: boolean } & Starting)
  | { type: "changeCup"; matches?: CupLength; handicaps?: boolean }
  | { type: "endCup" }
  | { type: "setHandicap"; seat: number; handicap: Handicap }
  | { type: "addCharacter"; character: RosterEntry }
  | { type: "setCharacters"; characters: RosterEntry[] };

export type ClientMessage =
  | Greeting
  | Order
  | HostControl
  | { type: "setTeam"; team: number }
  /** Only in a try, between its matches: changes to a hero that a bot plays. A new `welcome` answers it. */
  | { type: "takeHero"; hero: number }
  /** From a host who may change the game, this starts the next match. From any other player it is a vote for one. */
  | ({ type: "rematch" } & Starting)
  | { type: "leave" }
  | ({ type: "ready"; ready: boolean } & Starting)
  | { type: "queue"; name: string; class: HeroClass }
  | { type: "unqueue" }
  /** For one of a cup's offers, which count from 0. */
  | { type: "vote"; offer: number }
  /**
   * With an `id`, a line that is sent again is not said twice. With `team`, only the sender's team gets it. If that is a
   * number, the line is refused once the sender is on another team.
   */
  | { type: "chat"; text: string; id?: string; team?: boolean | number }
  /** Tells the server's operator of somebody. With an `id`, it is answered by a `receipt`, or by an error with that id. */
  | ({ type: "report"; id?: string } & Whom)
  | { type: "ping" };

/** What the server's operator tells everybody. */
export interface Announcement {
  id: string;
  text: string;
  /** Only if it counts down to a restart. It is the time left as this was sent, since a client's clock may be wrong. */
  restartInMs?: number;
}

export interface Welcome {
  type: "welcome";
  /** The id of your seat and your hero, or null for a spectator. */
  you: number | null;
  /** Resumes this seat. */
  token?: string;
  host: boolean;
  /** The store is failing or slow, so a crash in the next moments may lose the seat that this welcome gives. */
  provisional?: true;
  /** Why a `join` made you a spectator. */
  reason?: "full" | "scenario" | "next-match";
  /** Who a spectator is in the session's `audience` and `queue`. */
  person?: string;
  /** Only while one stands. */
  announcement?: Announcement;
}

export interface PersonInfo {
  person: string;
  name: string;
}

export interface ChatLine {
  id: string;
  /** 0 for a spectator. */
  seat: number;
  /** Only a player's line that an earlier release stored has none. */
  person?: string;
  name: string;
  text: string;
  /** Only if it was said to this team alone. */
  team?: number;
}

/** What a player has shown. A signal goes to their team, and an emote to everybody. */
export type SignalNotice = OrdersByType["signal"] & { seat: number };
export type EmoteNotice = OrdersByType["emote"] & { seat: number };

export interface SeatInfo {
  id: number;
  /** A bot has none. A player with a key keeps theirs through a new seat or a new name. */
  person?: string;
  name: string;
  class: HeroClass;
  /** From 1, or 0 in a session without teams. */
  team: number;
  /** The team that its player has asked for during this match, and will have after it. */
  nextTeam: number | null;
  bot: boolean;
  connected: boolean;
  /** Its player has been gone for 10 s or more, and has no vote. */
  away: boolean;
  muted: boolean;
  /** After a match, this is a vote for the next. */
  ready: boolean;
  /** Only if it has one: the percentage of the usual HP and points that its hero gets. */
  handicap?: Handicap;
  /** Running standings over the matches of this session. */
  wins: number;
  points: number;
}

export interface MatchResult {
  matchId: string;
  standings: Standing[];
  /** False while the result is not stored durably. */
  final: boolean;
  /** Only if the match rated nobody: why. */
  unrated?: UnratedReason;
  /** Only in a session with a password: what a link needs to open this match's replay. */
  replayPass?: string;
  /** Only in a try. */
  comparison?: Comparison;
}

export interface SessionInfo {
  type: "session";
  id: string;
  mode: ModeName;
  /** Null in a mode that has none. */
  objective: ObjectiveName | null;
  modifiers: ModifierName[];
  /** Whether each rematch goes on to the next objective, on that objective's own map. */
  rotate: boolean;
  /** The name of the house rules, or null under the mode's own. */
  rulesName: string | null;
  /** "open", "random", a name from `/api/content`, or "custom" for a file. Null in a mode that takes no map. */
  map: string | null;
  /** Only for one of the server's own maps. */
  mapTitle?: string;
  /** Null in a mode without a dungeon. */
  dungeonName: string | null;
  difficulty: Difficulty | null;
  /** The day whose dungeon this is, or null for any other game. */
  daily: string | null;
  /** Only in a try: the moment that its matches go on from. */
  from?: MomentInfo;
  /** 0 where each plays alone. */
  teams: number;
  /** The teams that the host asked for. An objective that needs teams has two where this is 0. */
  chosenTeams: number;
  botLevel: BotLevel;
  /** Whether a bot plays the hero of a player who stays away. */
  coverAbsent: boolean;
  phase: Phase;
  /** Whether the lobby is in its last seconds, after which the match starts by itself. */
  countingDown: boolean;
  public: boolean;
  tickRate: number;
  /** How many seats there are in all. A bot gives its seat up to a player. */
  capacity: number;
  seats: SeatInfo[];
  /** The host's seat; null when the host watches or has not come. */
  host: number | null;
  /** The seat of the role's owner, who at first is the session's creator; null if they have none. */
  owner: number | null;
  /** Whether the host has the role only until its owner is back. */
  hostIsStandIn: boolean;
  /** Whether it was made for strangers, so that its host has no say over the others. See `hostMay`. */
  matchmade: boolean;
  spectators: number;
  /** The first of the spectators who have names. */
  audience: PersonInfo[];
  /** The spectators who wait for a seat, the next first. */
  queue: PersonInfo[];
  /** The last ten whom the host has muted or kicked, here or not, and any others of `audience` and `queue`. */
  barred: (PersonInfo & { muted: boolean; kicked: boolean })[];
  spectatorChat: boolean;
  /** Lets a guest in without the password. Null if there is no password. */
  invitation: string | null;
  /** Bots fill a match up to this many heroes. */
  bots: number;
  /** Null for no limit. */
  durationTicks: number | null;
  paused: boolean;
  locked: boolean;
  /** Whether newcomers must wait for the next match, because each hero has one life and a hurt one has left. */
  closed: boolean;
  /** Counts the matches of this session, from 1. */
  matchNumber: number;
  result: MatchResult | null;
  cup: CupInfo | null;
}

/** On a compact socket this stands for a `session` notice. It tells how it differs from the one before. */
export interface SessionDiff {
  type: "sessionDiff";
  /** The fields that have changed, apart from `seats`. */
  fields: Partial<Omit<SessionInfo, "type" | "id" | "seats">>;
  seats: Change<SeatInfo>[];
  removed: number[];
}

/** After these the server closes the socket, and dialling again would not help. */
export const FINAL_ERRORS = [
  "unknown-session",
  "unknown-token",
  "replaced",
  "kicked",
  "banned",
  "session-ended",
  "too-many-spectators",
] as const;

export const FILE_KINDS = ["ruleset", "map", "scenario", "dungeon"] as const;
export type FileKind = (typeof FILE_KINDS)[number];

export type ErrorCode =
  | (typeof FINAL_ERRORS)[number]
  | "bad-message"
  | "bad-request"
  | `bad-${FileKind}`
  | "too-large"
  | "not-joined"
  | "already-joined"
  | "name-taken"
  | "seat-in-use"
  | "locked"
  | "bad-password"
  | "not-host"
  | "not-player"
  | "unknown-seat"
  | "wrong-phase"
  | "not-allowed"
  | "muted"
  | "rate-limit"
  | "too-many-connections"
  | "too-many-guesses"
  | "greeting-timeout"
  | "unavailable";

export interface ErrorMessage {
  type: "error";
  code: ErrorCode;
  message: string;
  /** The `id` of the `chat`, `report`, `upload` or `configure` that this refuses, if it had one. */
  id?: string;
}

export function isFinal({ code }: ErrorMessage): boolean {
  return FINAL_ERRORS.some((final) => final === code);
}

/** Every message from the server but frames. These are JSON text under both subprotocols. */
export type Notice =
  | Welcome
  | SessionInfo
  | SessionDiff
  /** The answer to a `report`, an `upload` or a `configure` that had an `id`. */
  | { type: "receipt"; id: string }
  | ErrorMessage
  | ({ type: "chat" } & ChatLine)
  | SignalNotice
  | EmoteNotice
  /** What was said lately, to one who has just been let in. */
  | { type: "recentChat"; lines: readonly ChatLine[] }
  /** The host's role has passed to you. If it is only lent, the token is void once the owner is back. */
  | { type: "host"; hostToken: string }
  /** A file of your `configure` was read otherwise than its author may mean. Each names the line and the cure. */
  | { type: "warnings"; warnings: string[] }
  /** It takes the place of any earlier one. With null, that one has ended or is withdrawn. */
  | { type: "announcement"; announcement: Announcement | null }
  /** The server is about to close this socket. The match is safe: dial again. */
  | { type: "restarting" }
  | { type: "pong" };

export type ServerMessage = Notice | Frame;
