import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { TRANSFER_MINUTES } from "../../shared/protocol/api.ts";
import type { Context } from "../context.ts";
import type { Transfers } from "../store/transfers.ts";
import { checked, HttpError, orUnavailable } from "./errors.ts";
import type { Paces } from "./ladder.ts";

const OFFER = z.strictObject({ sealed: z.hex().min(2).max(4096) });
const GONE = `This link has been used, or is more than ${TRANSFER_MINUTES} minutes old. Make a new one on the other device.`;

/** How an identity gets to another device. */
export function addTransferRoutes(app: FastifyInstance, context: Context, transfers: Transfers, paces: Paces): void {
  const { clock } = context;

  app.post("/transfers", paces.writing, async ({ body }, reply) => {
    const id = await orUnavailable(context, transfers.offer(checked(OFFER, body).sealed, clock.date()));
    return reply.code(201).send({ id });
  });

  app.delete<{ Params: { id: string } }>("/transfers/:id", paces.writing, async ({ params: { id } }) => {
    const sealed = /^[\w-]+$/.test(id) && (await orUnavailable(context, transfers.take(id, clock.date())));
    if (!sealed) throw new HttpError(404, "unknown-transfer", GONE);
    return { sealed };
  });
}
