import type { Generated, Kysely, RawBuilder } from "kysely";
import type { UnratedReason } from "../../shared/protocol/unrated.ts";

/** Who runs a session. The row is narrow because it is rewritten at every renewal. */
interface SessionRow {
  id: string;
  owner: string;
  /** Rises with each change of owner. A write under an older one is refused. */
  epoch: number;
  /** Milliseconds since 1970, by the database's clock. */
  lease_until: number;
  /** 1 once the operator has ended it. Whichever node has it then removes it. */
  ending: Generated<number>;
}

/** How a session is listed. It is apart from the lease, so that writing it never holds up a renewal. */
interface SummaryRow {
  session_id: string;
  public: number;
  summary: string;
}

interface CheckpointRow {
  session_id: string;
  /** What `writeCheckpoint` makes of a `SessionState`. */
  state: string;
}

/** Something that a checkpoint refers to. See blobs.ts. */
interface BlobRow {
  session_id: string;
  hash: string;
  json: string;
}

/** The ticks of a running match between two writes, up to and including `last_tick`. */
export interface ChunkRow {
  session_id: string;
  match_id: string;
  last_tick: number;
  /** JSON: `[tick, commands]` for each tick that had any. */
  commands: string;
  frames: Uint8Array;
}

interface MatchRow {
  id: string;
  session_id: string;
  public: number;
  finished_at: number;
  summary: string;
  frames: Uint8Array;
  /** That of its session. Null if the match was stored before replays had a budget. */
  payer: string | null;
}

/** A match that was not public, or had a password. It is apart from `matches`, whose rows are too large to change. */
interface PrivateMatchRow {
  match_id: string;
  session_id: string;
  /** JSON: the `Guard` that it was played under. */
  guard: string | null;
  /** 1 once its session has been public, before it or since, so that the code is no secret any more. */
  sealed: number;
}

/** Something that pruning must remember from one start to the next. */
interface UpkeepRow {
  name: string;
  value: string;
}

/** A session that crashed or could not be read. It has no row in `sessions`, but its checkpoint and chunks stay. */
export interface FaultRow {
  session_id: string;
  /** Milliseconds since 1970. */
  set_aside_at: number;
  /** The error, with its stack. */
  cause: string;
  /** JSON: the commands that were queued for the tick after the last stored one. */
  commands: string;
}

/** A session's latest password, as long as the session or any of its replays is kept. */
interface GuardRow {
  session_id: string;
  /** JSON: a `Guard`. */
  guard: string;
}

/** Somebody who has played a rated match. */
export interface PlayerRow {
  key_hash: string;
  /** What the public knows them by. */
  id: string;
  name: string;
  mu: number;
  sigma: number;
  /** What `ratingOf` makes of `mu` and `sigma`. */
  rating: number;
  matches: number;
  wins: number;
  /** 1 if they are on the leaderboard. */
  listed: number;
}

/** How many listed players have a rating. */
interface RatingCountRow {
  rating: number;
  players: number;
}

/** Somebody with a key played in a match. The row goes when the match does. */
interface AppearanceRow {
  match_id: string;
  key_hash: string;
  finished_at: number;
  hero: number;
  /** Both are null if they were not rated. */
  rating_before: number | null;
  rating_after: number | null;
  /** These three are null in the rows of earlier releases. The dates are in milliseconds since 1970. */
  unrated: UnratedReason | null;
  played_from: number | null;
  played_until: number | null;
}

interface ForgottenRow {
  key_hash: string;
  /** Milliseconds since 1970. */
  forgotten_at: number;
}

interface TransferRow {
  id: string;
  sealed: string;
  /** Milliseconds since 1970. */
  expires_at: number;
}

interface ReturnCodeRow {
  key_hash: string;
  code_hash: string;
  /** The player's key and name, encrypted with the code. */
  sealed: string;
  /** Milliseconds since 1970. */
  expires_at: number;
}

/** A secret, until its day is over. */
interface DailySeedRow {
  day: string;
  seed: number;
}

interface DailyRunRow {
  day: string;
  match_id: string;
  /** JSON: a `DailyEntry`. */
  entry: string;
}

/** An `AdminBan`. It has a key's hash, an address, or both. */
export interface BanRow {
  id: string;
  name: string;
  key_hash: string | null;
  browser_hash: string | null;
  address: string | null;
  reason: string;
  at: number;
  until: number;
}

export interface BlockedNameRow {
  id: string;
  name: string;
  at: number;
}

/** An `AdminAnnouncement`. A new one replaces the row of the last. */
interface AnnouncementRow {
  id: string;
  text: string;
  at: number;
  until: number;
  restart_at: number | null;
}

/** An `AdminReport`. */
export interface ReportRow {
  id: string;
  at: number;
  expires_at: number;
  session_id: string;
  reporter: string;
  reporter_person: string;
  /** A hash of the reporter's address, to count by. It is so short that many addresses have the same. */
  source: string;
  name: string;
  person: string;
  key_hash: string | null;
  browser_hash: string | null;
  address: string | null;
  /** JSON. */
  chat: string;
  match_id: string | null;
  link: string | null;
  watch_link: string;
}

/** An `AdminAction`. */
interface AdminActionRow {
  id: number;
  at: number;
  action: string;
  detail: string;
}

export interface SubmissionRow {
  id: string;
  name: string;
  title: string;
  /** The text of a map file. */
  tiles: string;
  at: number;
  /** A keyed hash of the address that it came from. It is kept only while the map waits. */
  sender: string | null;
  accepted: number;
}

export interface Tables {
  submissions: SubmissionRow;
  admin_actions: AdminActionRow;
  announcements: AnnouncementRow;
  reports: ReportRow;
  bans: BanRow;
  blocked_names: BlockedNameRow;
  sessions: SessionRow;
  summaries: SummaryRow;
  checkpoints: CheckpointRow;
  parts: BlobRow;
  chunks: ChunkRow;
  matches: MatchRow;
  private_matches: PrivateMatchRow;
  faults: FaultRow;
  guards: GuardRow;
  players: PlayerRow;
  rating_counts: RatingCountRow;
  appearances: AppearanceRow;
  forgotten: ForgottenRow;
  transfers: TransferRow;
  return_codes: ReturnCodeRow;
  daily_seeds: DailySeedRow;
  daily_runs: DailyRunRow;
  upkeep: UpkeepRow;
}

/** Brings the tables of one schema up to date. */
export type Migrating = (connection: Kysely<Tables>, schema?: string) => Promise<void>;

/** An open database, and all that differs between SQLite and PostgreSQL. */
export interface Database {
  kysely: Kysely<Tables>;
  /** A connection for leases alone, if the database has several. No other query can then keep a renewal waiting. */
  leasing?: Kysely<Tables>;
  /** Does the work in a transaction that keeps other nodes' migrations out. Without it, Kysely's migrator sees to that. */
  whileMigrating?(work: Migrating): Promise<void>;
  /** Where it is, for the log. It holds no password. */
  place: string;
  bytesType: "blob" | "bytea";
  /** The database's own clock, in milliseconds since 1970. */
  nowMs: RawBuilder<number>;
  /** What it takes on its disk, for a database whose files we cannot look at. */
  sizeBytes?: RawBuilder<string>;
  /** Whether other processes can use it at the same time, so that rows need locks and sessions need leases. */
  isShared: boolean;
}

/** A server's access is "own". The other two are for commands, which may work beside a running server. */
export type Access = "own" | "edit" | "read";

/** Well within both databases' limits on parameters. */
const ROWS_PER_STATEMENT = 1000;

/** The rows, in lists that each fit in one statement. None is empty. */
export function batchesOf<T>(rows: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(rows.length / ROWS_PER_STATEMENT) }, (_, index) =>
    rows.slice(index * ROWS_PER_STATEMENT, (index + 1) * ROWS_PER_STATEMENT),
  );
}
