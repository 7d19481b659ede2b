import type { LadderEntry } from "../../shared/protocol/api.ts";
import { headersOf, request, requestJson } from "./api.ts";

// These are apart from api.ts so that the page fetches them only when they are needed.

/** The best players, the best first. */
export function getLeaderboard(server: string, limit = 100): Promise<LadderEntry[]> {
  return requestJson(server, `api/leaderboard?limit=${limit}`);
}

/** Puts a key on the leaderboard, or takes it off until its next public rated match. */
export async function setListed(server: string, key: string, listed: boolean): Promise<void> {
  await request(server, "api/me/listing", { method: listed ? "POST" : "DELETE", headers: headersOf({ key }) });
}

/** Has the server remove a key's rating and its list of matches, for good. */
export async function forgetPlayer(server: string, key: string): Promise<void> {
  await request(server, "api/me", { method: "DELETE", headers: headersOf({ key }) });
}
