import { unescape as decode } from "node:querystring";
import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from "fastify";
import { z } from "zod";
import { MATCHES_PER_PAGE, PASS_HEADERS, type PersonalPage } from "../../shared/protocol/api.ts";
import { KEY_LENGTH } from "../../shared/protocol/messages.ts";
import type { Context } from "../context.ts";
import type { Sharing } from "../gateway/sharing.ts";
import { hashKey } from "../session/tokens.ts";
import type { Ladder } from "../store/ladder.ts";
import { checked, HttpError } from "./errors.ts";
import type { RunQuery } from "./queries.ts";

const LEADERBOARD = z.object({ limit: z.coerce.number().int().min(1).max(1000).default(100) });
const PERSONAL_PAGE = z.object({ before: z.coerce.number().int().min(1).default(Number.MAX_SAFE_INTEGER) });

/** The rate limits of requests that read, and of those that write. */
export type RateLimits = Record<"reading" | "writing", RouteShorthandOptions>;

/** The leaderboard, and each player's own page. */
export function addLadderRoutes(
  app: FastifyInstance,
  context: Context,
  runQuery: RunQuery,
  ladder: Ladder,
  rateLimits: RateLimits,
  sharing: Sharing,
): void {
  app.get("/leaderboard", rateLimits.reading, (request) => {
    if (!ladder.isOn) throw new HttpError(404, "no-ladder", "This server has its ladder turned off.");
    const { limit } = checked(LEADERBOARD, request.query);
    const { until } = sharing.unlistedFor(request.raw);
    return runQuery(request, () => (until ? ladder.bestSince(until, limit) : ladder.best(limit)));
  });

  app.get("/me", rateLimits.reading, async (request, reply): Promise<PersonalPage> => {
    const keyHash = requireKey(request);
    const { before } = checked(PERSONAL_PAGE, request.query);
    const [entry, matches] = await runQuery(request, () =>
      Promise.all([ladder.isOn ? ladder.entryOf(keyHash) : null, ladder.matchesOf(keyHash, MATCHES_PER_PAGE, before)]),
    );
    // Everybody's page has the same address.
    reply.header("cache-control", "no-store");
    return { entry, matches };
  });

  app.delete("/me", rateLimits.writing, async (request, reply) => {
    const keyHash = requireKey(request);
    await runQuery(request, () => ladder.forget(keyHash, context.clock.date()));
    return reply.code(204).send();
  });

  app.route({
    ...rateLimits.writing,
    method: ["POST", "DELETE"],
    url: "/me/listing",
    async handler(request, reply) {
      const keyHash = requireKey(request);
      const isRated = await runQuery(request, () => ladder.setListed(keyHash, request.method === "POST"));
      if (!isRated) throw new HttpError(404, "not-rated", "This key has no rating yet.");
      return reply.code(204).send();
    },
  });
}

/** A key comes in a header, because proxies log addresses. */
export function keyHashIn({ headers }: FastifyRequest): string | null {
  const key = decode(String(headers[PASS_HEADERS.key] ?? ""));
  return key.length >= KEY_LENGTH.least && key.length <= KEY_LENGTH.most ? hashKey(key) : null;
}

function requireKey(request: FastifyRequest): string {
  const keyHash = keyHashIn(request);
  if (keyHash) return keyHash;
  const { least, most } = KEY_LENGTH;
  throw new HttpError(
    400,
    "bad-request",
    `The header ${PASS_HEADERS.key} must hold a key of ${least} to ${most} characters.`,
  );
}
