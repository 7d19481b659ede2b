import type { BotLevel } from "../content/bot-levels.ts";
import type { Difficulty } from "../content/difficulties.ts";
import type { MapName } from "../content/maps.ts";
import type { ModifierName } from "../content/modifiers.ts";
import type { ObjectiveName } from "../modes/arena/objectives/objective.ts";
import type { Standing } from "../modes/standings.ts";
import type { ModeName } from "../rules/world.ts";
import type { CupLength } from "./cup.ts";
import type { Phase, SeatInfo, SessionInfo } from "./messages.ts";
import type { MomentInfo, MomentRequest } from "./moment.ts";
import type { UnratedReason } from "./unrated.ts";

/** The body of `POST /api/sessions`. The defaults depend on the mode. */
export interface SessionRequest {
  mode?: ModeName;
  seats?: number;
  /** Bots fill the match up to this many heroes. */
  bots?: number;
  public?: boolean;
  /** For strangers: its host has no say over the others. It holds while the session is public and has no password. */
  matchmade?: boolean;
  /** Skips the lobby. */
  autoStart?: boolean;
  /** With `autoStart`, an arena waits until somebody has been there for a few seconds. */
  countdown?: boolean;
  tickRate?: number;
  durationTicks?: number;
  seed?: number;
  /** The text of a house-rules file, or a name from `/api/content`. */
  ruleset?: string;
  /** Arena only: "random" (the default), "open", a name from `/api/content`, or the text of a map file. */
  map?: string;
  /** Arena only: how points are won. */
  objective?: ObjectiveName;
  /** Arena only: twists on the rules, which combine. A match with one is not rated. */
  modifiers?: readonly ModifierName[];
  /** Arena only: each rematch goes on to the next objective, on that objective's own map. */
  rotate?: boolean;
  /** Arena only: the coming match is the first of a cup of so many. */
  cup?: CupLength;
  /** Arena only: 0, or 2 to 4. An objective that needs teams has two in place of 0. */
  teams?: number;
  botLevel?: BotLevel;
  /** False leaves the hero of a player who stays away idle, where a bot would play it. */
  coverAbsent?: boolean;
  /** The text of a scenario file, to watch it play out under the classic rules. */
  scenario?: string;
  /** The text of a dungeon file, or a name from `/api/content`. */
  dungeon?: string;
  /** The size of a generated dungeon. With neither this nor a file, the built-in dungeon is played. */
  rooms?: number;
  /** Dungeon only: "normal" unless given. */
  difficulty?: Difficulty;
  /** Guards joining, watching and the session's replays. */
  password?: string;
  /** Makes the session a try: it is private and unrated, and its matches go on from this moment of a replay. */
  from?: MomentRequest;
}

/** What `configure` takes. A field that is left out stays as it is, and null brings back its default. */
export type SessionChanges = { [Field in Exclude<keyof SessionRequest, "from">]?: SessionRequest[Field] | null };

/** What opens matches that were played under a password. */
export interface Pass {
  /** Either of these opens the matches of a session that were played under it. */
  password?: string;
  invitation?: string;
  /** Opens the matches that it played in. */
  key?: string;
  /** Opens one match, and nothing else. */
  replayPass?: string;
}

/** Secrets go in headers, percent-encoded, because proxies log addresses. */
export const PASS_HEADERS = {
  password: "x-tilefray-password",
  invitation: "x-tilefray-invitation",
  key: "x-tilefray-key",
  replayPass: "x-tilefray-replay-pass",
} as const satisfies Record<keyof Pass, string>;

export interface CreatedSession {
  id: string;
  hostToken: string;
  /** The store is failing or slow, so a crash in the next moments may lose the session. */
  provisional?: true;
  /** Only if a file was read otherwise than its author may mean. Each names the line and the cure. */
  warnings?: string[];
}

export interface SessionSummary
  extends Pick<
    SessionInfo,
    | "objective"
    | "modifiers"
    | "rotate"
    | "rulesName"
    | "map"
    | "mapTitle"
    | "teams"
    | "botLevel"
    | "difficulty"
    | "daily"
    | "tickRate"
  > {
  id: string;
  mode: ModeName;
  phase: Phase;
  countingDown: boolean;
  /** People with a seat; bots do not count. */
  players: number;
  /** Those of the players who are connected now. */
  present: number;
  spectators: number;
  /** The most players that it takes. */
  seats: number;
  locked: boolean;
  paused: boolean;
  public: boolean;
  hasPassword: boolean;
  /** Only in a try. A hero that a bot plays is free to take. With a password, no heroes are listed. */
  from?: MomentInfo & { heroes: Pick<SeatInfo, "id" | "name" | "class" | "team" | "bot">[] };
}

export interface MatchSummary {
  id: string;
  mode: ModeName;
  /** Only for an arena. One that an earlier release played has none here, and had the default. */
  objective?: ObjectiveName;
  /** Only if it had any. */
  modifiers?: readonly string[];
  /** Only for a dungeon, and not for one that the first release played. */
  difficulty?: Difficulty;
  standings: Standing[];
  /** Milliseconds since 1970. */
  finishedAt: number;
  ticks: number;
  tickRate: number;
  /** False when part of the replay was lost to a failure of the store. */
  complete: boolean;
  /** Only for a match that had a password: what a link needs to open its replay. A replay file does not hold it. */
  replayPass?: string;
}

/** The body of `GET /api/matches/:id`. */
export interface MatchDetails extends MatchSummary {
  /** When the server removes the replay, in milliseconds since 1970. One that is short of room may do so sooner. */
  expiresAt: number;
}

/** A line of `GET /api/leaderboard`. */
export interface LadderEntry {
  /** A public id. It tells nothing of the player's key. */
  player: string;
  /** The name in their latest rated match. Once they are listed, only a public match changes it. */
  name: string;
  rating: number;
  /** Rated matches, and those in which their side alone came first among the people rated. */
  matches: number;
  wins: number;
}

export interface RankedEntry extends LadderEntry {
  /** From 1, among those who are listed. Equal ratings share a rank. */
  rank: number;
}

export interface OwnEntry extends RankedEntry {
  /** Whether they are on the leaderboard: after a public match, or their own yes. */
  listed: boolean;
}

export interface PlayedMatch extends MatchSummary {
  /** The id of your hero. It is not in the standings if you left. */
  you: number;
  /** Null if you were not rated. */
  rating: { before: number; after: number } | null;
  /** Why you were not rated. Earlier releases did not store that. */
  unrated?: UnratedReason;
}

/** The body of `GET /api/me`. */
export interface PersonalPage {
  /** Null before the first rated match, and while the ladder is off. */
  entry: OwnEntry | null;
  /** The newest first. */
  matches: PlayedMatch[];
}

export const MATCHES_PER_PAGE = 20;

/** How long an identity waits on the server for another device to fetch it. */
export const TRANSFER_MINUTES = 10;

/** An address of the server on one of its machine's networks. */
export interface Network {
  /** The system's name for the adapter, such as `wlan0` or `Wi-Fi`. */
  adapter: string;
  url: string;
}

export interface ContentEntry<Name extends string = string> {
  name: Name;
  title: string;
  /** One sentence for players. */
  summary: string;
  /** Only with `?pictures`, for the server's own maps and dungeons: rows in the letters of a map file. */
  picture?: readonly string[];
}

export interface ObjectiveEntry extends ContentEntry<ObjectiveName> {
  /** The built-in map that was made for it. */
  map: MapName | null;
  needsTeams: boolean;
}

/** The body of `GET /api/content`: what a session can be asked for by name. */
export interface Content {
  /** The default comes first. A session that rotates plays them in this order. */
  objectives: ObjectiveEntry[];
  modifiers: ContentEntry<ModifierName>[];
  maps: ContentEntry[];
  dungeons: ContentEntry[];
  rulesets: ContentEntry[];
}

/** The body of `GET /api/server`. */
export interface ServerInfo {
  /** The address at which others on the local network reach this server, if it listens there. Strangers get null. */
  lanUrl: string | null;
  /** Every such address, with `lanUrl` first. Only a caller on the server's own machine is told them. */
  networks: Network[];
  /** The address that the operator wants in links, in place of any other. */
  publicUrl: string | null;
  maxUploadBytes: number;
  /** False if the operator has turned the ladder off. */
  ladder: boolean;
  /** Only while the server is shared through a tunnel. `publicUrl` can then change, and is null while there is none. */
  sharing?: { viaTunnel: boolean };
}
