import {
  type CreatedSession,
  KEY_HEADER,
  type LadderEntry,
  type MatchSummary,
  PASSWORD_HEADER,
  type PersonalPage,
  type ServerInfo,
  type SessionRequest,
  type SessionSummary,
} from "../../shared/protocol/api.ts";
import type { Credentials } from "../../shared/protocol/messages.ts";
import type { Ruleset } from "../../shared/rules/ruleset.ts";

/** A refusal from the server, over HTTP or the socket, or "unreachable" when there was no answer. */
export class TilefrayError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.name = "TilefrayError";
    this.code = code;
  }
}

/** `server` may have a path, as it does behind a proxy: `https://example.org/game`. */
export function urlOn(server: string, path: string): URL {
  return new URL(path, server.endsWith("/") ? server : `${server}/`);
}

async function request(server: string, path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(urlOn(server, path), init).catch(() => {
    throw new TilefrayError("unreachable", `The server at ${server} cannot be reached.`);
  });
  if (response.ok) return response;
  const body = (await response.json().catch(() => null)) as { code?: string; message?: string } | null;
  throw new TilefrayError(body?.code ?? "unreachable", body?.message ?? `The server answered ${response.status}.`);
}

export async function requestJson<T>(server: string, path: string, init?: RequestInit): Promise<T> {
  return (await (await request(server, path, init)).json()) as T;
}

/** What opens the matches of a session that has a password. A key opens the replays of its own matches. */
export type Pass = Pick<Credentials, "password" | "invitation" | "key">;

function headerOf(name: string, secret: string | undefined): Record<string, string> {
  return secret ? { [name]: encodeURIComponent(secret) } : {};
}

function requestWith(server: string, path: string, { password, invitation, key }: Pass): Promise<Response> {
  const query = invitation ? `${path.includes("?") ? "&" : "?"}invitation=${encodeURIComponent(invitation)}` : "";
  return request(server, path + query, {
    headers: { ...headerOf(PASSWORD_HEADER, password), ...headerOf(KEY_HEADER, key) },
  });
}

export function createSession(server: string, options: SessionRequest = {}): Promise<CreatedSession> {
  const headers = { "content-type": "application/json" };
  return requestJson(server, "api/sessions", { method: "POST", headers, body: JSON.stringify(options) });
}

/** The public sessions. */
export function listSessions(server: string): Promise<SessionSummary[]> {
  return requestJson(server, "api/sessions");
}

export function getSession(server: string, id: string): Promise<SessionSummary> {
  return requestJson(server, `api/sessions/${encodeURIComponent(id)}`);
}

/** The rules that a session plays by, with the classes that it can be joined as. */
export function getRules(server: string, id: string): Promise<Ruleset> {
  return requestJson(server, `api/sessions/${encodeURIComponent(id)}/rules`);
}

/** Finished matches, the newest first: those of one session, or else the recent public ones. */
export async function listMatches(server: string, session?: string, pass: Pass = {}): Promise<MatchSummary[]> {
  const path = session ? `api/matches?session=${encodeURIComponent(session)}` : "api/matches";
  return (await (await requestWith(server, path, pass)).json()) as MatchSummary[];
}

/** The replay file, for `parseReplay`. */
export async function fetchReplay(server: string, matchId: string, pass: Pass = {}): Promise<Uint8Array> {
  const response = await requestWith(server, `api/matches/${encodeURIComponent(matchId)}/replay`, pass);
  return new Uint8Array(await response.arrayBuffer());
}

/** The best players, the best first. */
export function getLeaderboard(server: string, limit = 100): Promise<LadderEntry[]> {
  return requestJson(server, `api/leaderboard?limit=${limit}`);
}

/** A key's rating and latest matches. For older ones, pass the `finishedAt` of the last that you have. */
export function getPersonalPage(server: string, key: string, before?: number): Promise<PersonalPage> {
  return requestJson(server, before ? `api/me?before=${before}` : "api/me", { headers: headerOf(KEY_HEADER, key) });
}

/** Has the server remove a key's rating and its list of matches, for good. */
export async function forgetPlayer(server: string, key: string): Promise<void> {
  await request(server, "api/me", { method: "DELETE", headers: headerOf(KEY_HEADER, key) });
}

export function getServerInfo(server: string): Promise<ServerInfo> {
  return requestJson(server, "api/server");
}
