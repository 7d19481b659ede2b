import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from "fastify";
import { z } from "zod";
import type { DailyTable } from "../../shared/protocol/daily.ts";
import type { Context } from "../context.ts";
import { dayOf, endOf } from "../session/options/daily.ts";
import { jsonIn, type NewSession, readDailyRequest } from "../session/options/request.ts";
import type { Daily } from "../store/daily.ts";
import { bytesOf } from "./bodies.ts";
import { checked } from "./errors.ts";
import type { Ask } from "./queries.ts";

const TABLE = z.object({ day: z.iso.date("must be a day such as 2031-05-17").optional() });

interface Needs {
  ask: Ask;
  daily: Daily;
  paces: Record<"reading" | "creating", RouteShorthandOptions>;
  /** Starts a session, and answers as `POST /api/sessions` does. */
  open(request: FastifyRequest, reply: FastifyReply, session: NewSession): Promise<unknown>;
}

/** The day's dungeon: its table, and a session in which to play it. */
export function addDailyRoutes(
  app: FastifyInstance,
  { clock, limits }: Context,
  { ask, daily, paces, open }: Needs,
): void {
  app.get("/daily", paces.reading, async (request): Promise<DailyTable> => {
    const { day = dayOf(clock.date()) } = checked(TABLE, request.query);
    return { day, endsAt: endOf(day), runs: await ask(request, () => daily.runsOf(day)) };
  });

  app.post("/daily", paces.creating, async (request, reply) => {
    const { options, password } = readDailyRequest(jsonIn(bytesOf(request)), limits);
    const day = dayOf(clock.date());
    const seed = await ask(request, () => daily.seedOf(day));
    return open(request, reply, { options: { ...options, setup: { ...options.setup, seed }, daily: day }, password });
  });
}
