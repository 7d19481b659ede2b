import type { SessionRequest } from "./api.ts";

/** What everybody plays as the day's dungeon. Only its seed changes. */
export const DAILY_GAME = { mode: "dungeon", rooms: 12, difficulty: "normal" } as const satisfies SessionRequest;

/** The body of `POST /api/daily`: all that a host may choose. */
export type DailyRequest = Pick<SessionRequest, "bots" | "public" | "password">;

export interface DailyRun {
  matchId: string;
  /** The people who played, but for any who have asked to be forgotten. */
  names: string[];
  /** The most of each that were in the party at one time. */
  people: number;
  bots: number;
  /** Whether anybody got out. */
  won: boolean;
  roomsFound: number;
  ticks: number;
  tickRate: number;
  /** Milliseconds since 1970. */
  finishedAt: number;
}

/** The body of `GET /api/daily`. */
export interface DailyTable {
  /** As 2031-05-17, in UTC. */
  day: string;
  /** When the next day's dungeon opens, in milliseconds since 1970. */
  endsAt: number;
  /** The best first. */
  runs: DailyRun[];
}
