import type { FastifyRequest } from "fastify";
import type { Context } from "../context.ts";
import type { Entrance } from "../gateway/gateway.ts";
import { HttpError } from "./errors.ts";

/** Runs a request's query when it is that address's turn. */
export type RunQuery = <T>(request: FastifyRequest, query: () => Promise<T>) => Promise<T>;

/** A failed query is the store's trouble, and may pass. What it said goes to the log and not to the caller. */
export function queryRunner({ log, pacer }: Context, { callers, queries }: Entrance): RunQuery {
  return (request, query) => {
    const address = callers.addressOf(request.raw);
    return queries.run(address, async () => {
      if (request.socket.destroyed) throw new HttpError(503, "unavailable", "Nobody waits for this answer.");
      try {
        return await pacer.call(address, query);
      } catch (error) {
        log.debug({ err: error }, "a query failed");
        throw new HttpError(503, "unavailable", "The server cannot reach its store just now. Try again.");
      }
    });
  };
}
