import type { MatchDetails, Pass } from "../../shared/protocol/api.ts";
import { headersOf, request, requestJson } from "./api.ts";

// These are apart from api.ts so that the page fetches them only when they are needed.

export function getMatch(server: string, matchId: string, pass: Pass = {}): Promise<MatchDetails> {
  return requestJson(server, `api/matches/${encodeURIComponent(matchId)}`, { headers: headersOf(pass) });
}

/** The replay file, for `parseReplay`. */
export async function fetchReplay(server: string, matchId: string, pass: Pass = {}): Promise<Uint8Array> {
  const path = `api/matches/${encodeURIComponent(matchId)}/replay`;
  return new Uint8Array(await (await request(server, path, { headers: headersOf(pass) })).arrayBuffer());
}
