import type { FastifyError, FastifyInstance } from "fastify";
import type { z } from "zod";
import { describeIssue } from "../../shared/errors.ts";
import type { Context } from "../context.ts";
import { QueueFull } from "../fairness/fair-queue.ts";
import { TooCostly } from "../pool/thread.ts";
import { NoRoom } from "../running/capacity.ts";
import { Refusal } from "../session/refusal.ts";

export class HttpError extends Error {
  readonly statusCode: number;
  readonly code: string;

  constructor(statusCode: number, code: string, message: string) {
    super(message);
    this.statusCode = statusCode;
    this.code = code;
  }
}

/** Part of a request, as its schema reads it. */
export function checked<T>(schema: z.ZodType<T>, given: unknown): T {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  throw new HttpError(400, "bad-request", describeIssue(result.error));
}

/** Gives every error the one shape `{code, message}`. */
export function answerErrors(app: FastifyInstance, { log }: Context): void {
  const asHttpError = (error: FastifyError): HttpError => {
    if (error instanceof HttpError) return error;
    if (error instanceof Refusal)
      return new HttpError(error.code === "unavailable" ? 503 : 400, error.code, error.message);
    if (error instanceof NoRoom) return new HttpError(503, "too-many-sessions", error.message);
    if (error instanceof QueueFull && error.isOwn) return new HttpError(429, "rate-limit", error.message);
    if (error instanceof QueueFull || error instanceof TooCostly)
      return new HttpError(503, "unavailable", error.message);
    const status = error.statusCode ?? 500;
    if (status < 500) return new HttpError(status, "bad-request", error.message);
    log.error({ err: error }, "a request failed");
    return new HttpError(500, "server-fault", "The server failed to answer. Its log has the cause.");
  };
  app.setErrorHandler((error: FastifyError, _request, reply) => {
    const { statusCode, code, message } = asHttpError(error);
    return reply.code(statusCode).send({ code, message });
  });
}

export function notFound(): never {
  throw new HttpError(404, "not-found", "There is nothing at this address.");
}
