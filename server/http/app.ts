import cors from "@fastify/cors";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { PASS_HEADERS } from "../../shared/protocol/api.ts";
import type { Context } from "../context.ts";
import { WebSocketOnlyRequest } from "../gateway/upgrade.ts";
import { addAdminRoutes } from "./admin/routes.ts";
import { type ApiDeps, addApiRoutes } from "./api.ts";
import { refuseBanned } from "./banned.ts";
import { readBodiesAsBytes, SMALL_BODY_BYTES } from "./bodies.ts";
import { answerErrors, HttpError, notFound } from "./errors.ts";
import { addPageFiles } from "./page-files.ts";
import { limitTraffic, perMinute } from "./traffic.ts";

const REQUEST_TIMEOUT_MS = 30_000;

const SECURITY_HEADERS = {
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      "default-src": ["'self'"],
      "img-src": ["'self'", "data:"],
      "object-src": ["'none'"],
      "base-uri": ["'none'"],
      "form-action": ["'self'"],
      "frame-ancestors": ["'self'"],
    },
  },
  // A game on a local network is served over plain HTTP, where browsers only complain about these three.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

/** Routes check what they are sent with zod. Given these, fastify does not load the two compilers of its own. */
const NO_JSON_SCHEMAS = { compilersFactory: { buildValidator: refuseJsonSchema, buildSerializer: refuseJsonSchema } };

function refuseJsonSchema(): never {
  throw new Error("A route has a JSON Schema, but no compiler is loaded for one.");
}

export async function buildApp(context: Context, deps: ApiDeps): Promise<FastifyInstance> {
  const app = fastify({
    schemaController: NO_JSON_SCHEMAS,
    bodyLimit: SMALL_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionTimeout: REQUEST_TIMEOUT_MS,
    forceCloseConnections: true,
    http: { IncomingMessage: WebSocketOnlyRequest },
    frameworkErrors: (_error, _request, reply: FastifyReply) => {
      void reply.code(400).send({ code: "bad-request", message: "That is not a valid address." });
    },
  });
  answerErrors(app, context);
  readBodiesAsBytes(app, deps.callers);
  limitTraffic(app, context, deps.callers);
  await app.register(helmet, SECURITY_HEADERS);
  await app.register(rateLimit, { global: false });
  const rateLimited = {
    preHandler: perMinute(app, context, deps.callers, "requestsPerMinute", "Too many requests in a minute.").onRequest,
  };
  app.setNotFoundHandler(rateLimited, notFound);
  refuseForeignPages(app, deps);
  explainFailedSockets(app, deps);
  await app.register(
    async (api) => {
      await api.register(cors, {
        origin: deps.callers.origins,
        allowedHeaders: ["content-type", ...Object.values(PASS_HEADERS)],
        methods: ["GET", "HEAD", "POST", "DELETE"],
        strictPreflight: false,
      });
      api.setNotFoundHandler(rateLimited, notFound);
      // The page's files would otherwise take an unknown GET, and refuse it without the CORS headers.
      api.get("*", rateLimited, notFound);
      refuseBanned(api, deps.callers, deps.bans);
      addApiRoutes(api, context, deps);
      await api.register(async (admin) => addAdminRoutes(admin, context, deps), { prefix: "/admin" });
    },
    { prefix: "/api/" },
  );

  addDiagnostics(app, context, deps);
  await addPageFiles(app, context);
  return app;
}

/** Anybody may ask whether the server is well. A cause can name a path or a host, so it is for the operator. */
function addDiagnostics(app: FastifyInstance, { health, metrics }: Context, { callers }: ApiDeps): void {
  app.get("/healthz", ({ raw }, reply) => {
    const faults = Object.entries(health.problems()).map(
      ([part, cause]) => [part, callers.maySeeDiagnostics(raw) ? cause : "failing"] as const,
    );
    if (faults.length === 0) return { status: "ok" };
    const message = faults.map(([part, cause]) => `${part}: ${cause}`).join("; ");
    return reply
      .code(503)
      .send({ status: "failing", code: "unhealthy", message, problems: Object.fromEntries(faults) });
  });
  app.get("/metrics", async ({ raw }, reply) => {
    if (!callers.maySeeDiagnostics(raw)) {
      throw new HttpError(404, "not-found", "Metrics are only for the server's own network, and not through a proxy.");
    }
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
}

/** CORS only hides an answer from a foreign page. This also keeps its request from being carried out. */
function refuseForeignPages(app: FastifyInstance, { callers, proxyFaults }: ApiDeps): void {
  app.addHook("onRequest", async ({ url, method, raw }) => {
    if ((url.startsWith("/api/") || method === "POST") && !callers.mayCall(raw)) {
      throw new HttpError(403, "bad-origin", proxyFaults.badOrigin(raw));
    }
  });
}

/** A handshake ends up here if a proxy drops its Upgrade header. So does the page, to ask why its socket failed. */
function explainFailedSockets(app: FastifyInstance, { proxyFaults }: ApiDeps): void {
  const refuse = async ({ raw }: FastifyRequest): Promise<never> => {
    throw new HttpError(400, "no-upgrade", proxyFaults.noUpgrade(raw));
  };
  // As a hook it refuses before any body is read.
  app.route({ method: ["GET", "POST"], url: "/ws/:id", onRequest: refuse, handler: refuse });
}
