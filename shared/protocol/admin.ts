// What the routes under /api/admin answer. Dates are in milliseconds since 1970.

import type { SessionSummary } from "./api.ts";

/** One line of the record of what the operator has done. */
export interface AdminAction {
  id: number;
  at: number;
  /** Such as "end-session". */
  action: string;
  /** What was done, as a sentence. */
  detail: string;
}

export const ACTIONS_PER_PAGE = 100;

export interface AdminPerson {
  /** With the session's id, it names them in a ban. */
  person: string;
  name: string;
  /** Null for somebody who watches, or who has left. */
  seat: number | null;
  /** "away" is a player whose seat is waiting for them. */
  presence: "here" | "away" | "left";
  hasKey: boolean;
  /** For IPv6, its first 64 bits. Null for a player who has not been back since the session was recovered. */
  address: string | null;
  /** How many other people on the whole server have that address now. */
  sharedWith: number;
}

export interface AdminSession extends Omit<SessionSummary, "players"> {
  /** Null if the node that runs it did not answer. Both lists are then empty. */
  node: string | null;
  /** The people with a seat. */
  players: AdminPerson[];
  /** Spectators who have a name, and those who have left in the last minutes. */
  others: AdminPerson[];
}

export interface AdminBan {
  id: string;
  /** What they were called at the time. */
  name: string;
  byKey: boolean;
  address: string | null;
  reason: string;
  at: number;
  until: number;
}

/** A ban's end as people read it: rounded up to the minute, so that whoever comes back at that time is let in. */
export function shownEndOf(until: number): number {
  return Math.ceil(until / 60_000) * 60_000;
}

export const MAX_BAN_MINUTES = 365 * 24 * 60;
export const MAX_REASON_LENGTH = 200;

export interface HealthSample {
  at: number;
  /** Whether `/healthz` would have answered 200. */
  isWell: boolean;
  /** Of one core, since the sample before. */
  cpuPercent: number;
  /** The share of the thread that ticks take. */
  tickPercent: number;
  memoryBytes: number;
  sessions: number;
  connections: number;
  databaseBytes: number | null;
  /** On the data folder's disk. Null on PostgreSQL. */
  freeBytes: number | null;
}

export interface NodeHealth {
  node: string;
  startedAt: number;
  /** The cause for each part that is failing now. */
  problems: Record<string, string>;
  /** Of the last hour, the oldest first. The last is from just now. */
  samples: HealthSample[];
}

/** House rules and dungeons may have longer names than players. */
export const MAX_BLOCKED_LENGTH = 200;

/** A line of `GET /api/admin/blocked-names`. */
export interface BlockedName {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  at: number;
  /** Whether the store is still being searched for blocked names. No answer shows them meanwhile. */
  removing: boolean;
}
