import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { TRANSFER_MINUTES } from "../../shared/protocol/api.ts";
import { COOKIE_ROUTE } from "../../shared/protocol/identity.ts";
import type { Context } from "../context.ts";
import { jsonIn } from "../session/options/request.ts";
import type { Transfers } from "../store/transfers.ts";
import { bytesOf } from "./bodies.ts";
import { checked, HttpError } from "./errors.ts";
import { keepIdentityCookie } from "./identity-cookie.ts";
import type { RateLimits } from "./ladder.ts";
import type { RunQuery } from "./queries.ts";

type WithId = { Params: { id: string } };

const OFFER = z.strictObject({ sealed: z.hex().min(2).max(4096) });
const GONE = `This link has been used, or is more than ${TRANSFER_MINUTES} minutes old. Make a new one on the other device.`;

/** How an identity gets to another device, and back into a browser that has cleared its storage. */
export function addTransferRoutes(
  app: FastifyInstance,
  context: Context,
  runQuery: RunQuery,
  transfers: Transfers,
  rateLimits: RateLimits,
): void {
  const { clock } = context;

  app.post(`/${COOKIE_ROUTE}`, rateLimits.reading, keepIdentityCookie);

  app.post("/transfers", rateLimits.writing, async (request, reply) => {
    const { sealed } = checked(OFFER, jsonIn(bytesOf(request)));
    const id = await runQuery(request, () => transfers.offer(sealed, clock.date()));
    if (!id) throw new HttpError(503, "unavailable", "Too many such links are waiting. Try again in a few minutes.");
    return reply.code(201).send({ id });
  });

  const sendSealed = (how: "peek" | "take") => async (request: FastifyRequest<WithId>, reply: FastifyReply) => {
    const { id } = request.params;
    const sealed = /^[\w-]+$/.test(id) && (await runQuery(request, () => transfers[how](id, clock.date())));
    if (!sealed) throw new HttpError(404, "unknown-transfer", GONE);
    return reply.header("cache-control", "no-store").send({ sealed });
  };
  app.get<WithId>("/transfers/:id", rateLimits.reading, sendSealed("peek"));
  app.delete<WithId>("/transfers/:id", rateLimits.writing, sendSealed("take"));
}
