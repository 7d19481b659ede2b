import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from "fastify";
import { z } from "zod";
import type { DailyTable } from "../../shared/protocol/daily.ts";
import type { Context } from "../context.ts";
import type { Sharing } from "../gateway/sharing.ts";
import { dayOf, endOf } from "../session/options/daily.ts";
import { jsonIn, type NewSession, readDailyRequest } from "../session/options/request.ts";
import type { Daily } from "../store/daily.ts";
import { bytesOf } from "./bodies.ts";
import { checked } from "./errors.ts";
import type { RunQuery } from "./queries.ts";

const TABLE = z.object({ day: z.iso.date("must be a day such as 2031-05-17").optional() });

interface Deps {
  runQuery: RunQuery;
  daily: Daily;
  sharing: Sharing;
  rateLimits: Record<"reading" | "creating", RouteShorthandOptions>;
  /** Starts a session, and answers as `POST /api/sessions` does. */
  open(request: FastifyRequest, reply: FastifyReply, session: NewSession): Promise<unknown>;
}

/** The day's dungeon: its table, and a session in which to play it. */
export function addDailyRoutes(
  app: FastifyInstance,
  { clock, limits }: Context,
  { runQuery, daily, rateLimits, open, sharing }: Deps,
): void {
  app.get("/daily", rateLimits.reading, async (request): Promise<DailyTable> => {
    const { day = dayOf(clock.date()) } = checked(TABLE, request.query);
    const { until } = sharing.unlistedFor(request.raw);
    const runs = await runQuery(request, () => daily.runsOf(day));
    return { day, endsAt: endOf(day), runs: runs.filter(({ finishedAt }) => finishedAt >= until) };
  });

  app.post("/daily", rateLimits.creating, async (request, reply) => {
    const { options, password } = readDailyRequest(jsonIn(bytesOf(request)), limits);
    const day = dayOf(clock.date());
    const seed = await runQuery(request, () => daily.seedOf(day));
    return open(request, reply, { options: { ...options, setup: { ...options.setup, seed }, daily: day }, password });
  });
}
