import type { ChatLine } from "./messages.ts";

export const REPORT_DAYS = 7;

/** One player's report of another, as the operator sees it. */
export interface AdminReport {
  id: string;
  at: number;
  expiresAt: number;
  session: string;
  /** The name of whoever sent it. */
  reporter: string;
  /** This and the next four are of whoever is reported. */
  name: string;
  person: string;
  hasKey: boolean;
  address: string | null;
  /** How many other people have that address now. */
  sharedWith: number;
  /** The recent lines that the reporter could read, the oldest first. */
  chat: ChatLine[];
  /** To put after the page's address: the replay, just before the report. Null if the report came from a lobby. */
  link: string | null;
  /** A match has no replay until it ends. */
  hasReplay: boolean;
  /** Once the session has ended, there is nothing to watch, and no replay is still to come. */
  isSessionOpen: boolean;
  /** Like `link`, for the session as it is now, with its invitation. */
  watchLink: string;
}
