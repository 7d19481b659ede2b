import type { RateLimitOptions } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Network, ServerInfo } from "../../shared/protocol/api.ts";
import type { Context } from "../context.ts";
import type { Entrance } from "../gateway/gateway.ts";
import { limitNote } from "../limits.ts";
import { readSessionRequest } from "../session/request.ts";
import type { Sessions } from "../session/sessions.ts";
import { readJoinCode } from "../session/tokens.ts";
import type { Store } from "../store/store.ts";
import { HttpError, orUnavailable } from "./errors.ts";
import { guardCheck } from "./guard.ts";
import { addLadderRoutes } from "./ladder.ts";
import { replaySender } from "./replays.ts";
import { addTransferRoutes } from "./transfers.ts";

export interface ApiParts extends Entrance {
  sessions: Sessions;
  store: Store;
  publicUrl: string | null;
  networks(): Network[];
}

type WithId = { Params: { id: string } };

/** The routes under `/api`. */
export function addApiRoutes(app: FastifyInstance, context: Context, parts: ApiParts): void {
  const { limits } = context;
  const { callers, guesses, directory, sessions, store } = parts;
  const checkGuard = guardCheck(context, store, parts);

  const perMinute = (name: "sessionsPerMinute" | "requestsPerMinute", what: string): RateLimitOptions => ({
    max: limits[name],
    timeWindow: 60_000,
    keyGenerator: (request) => callers.addressOf(request.raw),
    errorResponseBuilder: () =>
      new HttpError(429, "rate-limit", `Too many ${what} in a minute. ${limitNote(limits, name)}`),
  });
  const creating = { onRequest: app.rateLimit(perMinute("sessionsPerMinute", "new sessions")) };
  const writing = { onRequest: app.rateLimit(perMinute("sessionsPerMinute", "changes of identity")) };
  const reading = { onRequest: app.rateLimit(perMinute("requestsPerMinute", "requests")) };

  /** Looks something up by a join code. Finding nothing counts as a guess. */
  async function guess<T>(request: FastifyRequest, find: () => Promise<T | null>): Promise<T | null> {
    const address = callers.addressOf(request.raw);
    if (guesses.isBarred(address)) throw new HttpError(429, "too-many-guesses", guesses.refusal);
    const found = await orUnavailable(context, find());
    if (found === null) guesses.missed(address);
    return found;
  }

  app.post("/sessions", creating, async (request, reply) => {
    const { options, password } = readSessionRequest(request.body, limits);
    if (sessions.size >= limits.maxSessions) {
      throw new HttpError(503, "too-many-sessions", `This server is full. ${limitNote(limits, "maxSessions")}`);
    }
    const created = await sessions.create(options, password);
    if (!created) throw new HttpError(503, "unavailable", "This server cannot start a session just now. Try again.");
    return reply.code(201).send(created);
  });

  app.get("/sessions", reading, () => directory.listPublic());

  const aboutSession =
    <T>(find: (code: string) => Promise<T | null>) =>
    async (request: FastifyRequest<WithId>): Promise<T> => {
      const found = await guess(request, () => find(request.params.id));
      if (found) return found;
      throw new HttpError(404, "unknown-session", "There is no session with that code. It may have expired.");
    };
  app.get<WithId>(
    "/sessions/:id",
    reading,
    aboutSession((code) => directory.find(code)),
  );
  app.get<WithId>(
    "/sessions/:id/rules",
    reading,
    aboutSession((code) => directory.findRules(code)),
  );

  app.get<{ Querystring: { session?: unknown } }>("/matches", reading, async (request) => {
    const { session } = request.query;
    if (session === undefined) return orUnavailable(context, store.matches(null));
    const id = readJoinCode(String(session));
    const found = await guess(request, async () => {
      const matches = id ? await store.matches(id) : [];
      return matches.length > 0 || (id && (await directory.find(id))) ? matches : null;
    });
    if (found && id) await checkGuard(request, id);
    return found ?? [];
  });

  app.get<WithId>("/matches/:id/replay", reading, replaySender(context, store, checkGuard));

  addLadderRoutes(app, context, store.ladder, { reading, writing });
  addTransferRoutes(app, context, store.transfers, { reading, writing });

  app.get("/server", reading, ({ raw }): ServerInfo => {
    const networks = parts.networks();
    return {
      lanUrl: networks[0]?.url ?? null,
      networks: callers.isLocal(raw) ? networks : [],
      publicUrl: parts.publicUrl,
      maxUploadBytes: limits.maxUploadBytes,
      ladder: store.ladder.isOn,
    };
  });
}
