import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Network, ServerInfo } from "../../shared/protocol/api.ts";
import type { Actions } from "../admin/actions.ts";
import type { Announcements } from "../admin/announcements.ts";
import type { Bans } from "../admin/bans.ts";
import type { BlockedNames } from "../admin/blocked-names.ts";
import type { OwnContent } from "../admin/content/own-content.ts";
import type { HealthHistory } from "../admin/health-history.ts";
import type { Overview } from "../admin/overview.ts";
import type { Reports } from "../admin/reports.ts";
import type { AdminToken } from "../admin/token.ts";
import type { Context } from "../context.ts";
import type { Entrance } from "../gateway/gateway.ts";
import type { SessionRegistry } from "../running/registry.ts";
import type { NameFilter } from "../session/name-filter.ts";
import type { NewSession } from "../session/options/request.ts";
import type { Store } from "../store/store.ts";
import { hideBlockedNames } from "./blocked-names.ts";
import { bytesOf } from "./bodies.ts";
import { addContentRoutes } from "./content.ts";
import { addDailyRoutes } from "./daily.ts";
import { HttpError } from "./errors.ts";
import { addLadderRoutes } from "./ladder.ts";
import { addMatchRoutes } from "./matches.ts";
import { queryRunner } from "./queries.ts";
import { addReturnCodeRoutes } from "./return-codes.ts";
import { perMinute } from "./traffic.ts";
import { addTransferRoutes } from "./transfers.ts";

export interface ApiDeps extends Entrance {
  sessions: SessionRegistry;
  store: Store;
  actions: Actions;
  adminToken: AdminToken;
  announcements: Announcements;
  reports: Reports;
  bans: Bans;
  names: NameFilter;
  blockedNames: BlockedNames;
  overview: Overview;
  healthHistory: HealthHistory;
  ownContent: OwnContent;
  publicUrl: string | null;
  networks(): Network[];
}

type WithId = { Params: { id: string } };

/** The routes under `/api`. */
export function addApiRoutes(app: FastifyInstance, context: Context, deps: ApiDeps): void {
  const { limits } = context;
  const { callers, guesses, directory, sessions, store, pool } = deps;
  const { sharing } = callers;
  hideBlockedNames(app, deps.names);
  const runQuery = queryRunner(context, deps);
  const creating = perMinute(app, context, callers, "sessionsPerMinute", "Too many new sessions in a minute.");
  const writing = perMinute(app, context, callers, "sessionsPerMinute", "Too many changes of identity in a minute.");
  const reading = perMinute(app, context, callers, "requestsPerMinute", "Too many requests in a minute.");

  /** Looks something up by a join code. Finding nothing counts as a guess. */
  async function guess<T>(request: FastifyRequest, find: () => Promise<T | null>): Promise<T | null> {
    const address = callers.addressOf(request.raw);
    if (guesses.isBarred(address)) throw new HttpError(429, "too-many-guesses", guesses.refusal);
    const found = await runQuery(request, find);
    if (found === null) guesses.missed(address);
    return found;
  }

  async function open(
    request: FastifyRequest,
    reply: FastifyReply,
    { options, password, warnings = [] }: NewSession,
  ): Promise<unknown> {
    const created = await sessions.create(options, password, callers.addressOf(request.raw));
    if (!created) throw new HttpError(503, "unavailable", "This server cannot start a session just now. Try again.");
    return reply.code(201).send(warnings.length > 0 ? { ...created, warnings } : created);
  }

  const momentsFor = addMatchRoutes(app, context, { ...deps, runQuery, guess, reading });

  app.post("/sessions", { ...creating, bodyLimit: limits.maxUploadBytes }, async (request, reply) => {
    const address = callers.addressOf(request.raw);
    return open(request, reply, await pool.readSessionRequest(address, bytesOf(request), momentsFor(request)));
  });

  app.get("/sessions", reading, async (request) => {
    const { publicSessions: unlisted } = sharing.unlistedFor(request.raw);
    return (await runQuery(request, () => directory.listPublic())).filter(({ id }) => !unlisted.has(id));
  });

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

  addLadderRoutes(app, context, runQuery, store.ladder, { reading, writing }, sharing);
  addDailyRoutes(app, context, { runQuery, daily: store.daily, rateLimits: { reading, creating }, open, sharing });
  addTransferRoutes(app, context, runQuery, store.transfers, { reading, writing });
  const { returnCodes } = store;
  addReturnCodeRoutes(app, context, { returnCodes, sharing, runQuery, guess, rateLimits: { reading, writing } });

  addContentRoutes(app, context, deps, { runQuery, reading });

  // Every page without a socket keeps asking this, so a class would use up its address's requests. It is answered
  // from memory, and counting it would cost as much as answering it.
  app.get("/announcement", (_request, reply) => {
    reply.header("cache-control", "no-store");
    return deps.announcements.current;
  });

  app.get("/server", reading, ({ raw }): ServerInfo => {
    const networks = callers.maySeeDiagnostics(raw) ? deps.networks() : [];
    return {
      lanUrl: networks[0]?.url ?? null,
      networks: callers.isLocal(raw) ? networks : [],
      publicUrl: sharing.publicUrl ?? deps.publicUrl,
      maxUploadBytes: limits.maxUploadBytes,
      ladder: store.ladder.isOn,
      ...(sharing.isOn && { sharing: { viaTunnel: sharing.carries(raw.socket) } }),
    };
  });
}
