import {
  type Content,
  type CreatedSession,
  type MatchSummary,
  PASS_HEADERS,
  type Pass,
  type PersonalPage,
  type ServerInfo,
  type SessionRequest,
  type SessionSummary,
} from "../../shared/protocol/api.ts";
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

export async function request(server: string, path: string, init?: RequestInit): Promise<Response> {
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

export function headersOf(pass: Pass): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const [part, name] of Object.entries(PASS_HEADERS)) {
    const secret = pass[part as keyof Pass];
    if (secret) headers[name] = encodeURIComponent(secret);
  }
  return headers;
}

/** The pass is for `from`, if that names a match which was played under a password. */
export function createSession(server: string, options: SessionRequest = {}, pass: Pass = {}): Promise<CreatedSession> {
  const headers = { "content-type": "application/json", ...headersOf(pass) };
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

/** Finished matches, the newest first: those of one session that the pass opens, or else the recent public ones. */
export function listMatches(server: string, session?: string, pass: Pass = {}): Promise<MatchSummary[]> {
  const path = session ? `api/matches?session=${encodeURIComponent(session)}` : "api/matches";
  return requestJson(server, path, { headers: headersOf(pass) });
}

/** A key's rating and latest matches. For older ones, pass the `finishedAt` of the last that you have. */
export function getPersonalPage(server: string, key: string, before?: number): Promise<PersonalPage> {
  return requestJson(server, before ? `api/me?before=${before}` : "api/me", { headers: headersOf({ key }) });
}

/** The objectives, modifiers and maps that a session can be asked for by name. */
export function getContent(server: string): Promise<Content> {
  return requestJson(server, "api/content");
}

export function getServerInfo(server: string): Promise<ServerInfo> {
  return requestJson(server, "api/server");
}
