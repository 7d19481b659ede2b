import type { FastifyError, FastifyInstance } from "fastify";
import type { z } from "zod";
import type { Context } from "../context.ts";
import { limitNote } from "../limits.ts";
import { Refusal } from "../session/refusal.ts";
import { describeIssue } from "../validation.ts";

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

/** A failed query is the store's trouble, and may pass. What it said goes to the log and not to the caller. */
export function orUnavailable<T>({ log }: Context, query: Promise<T>): Promise<T> {
  return query.catch((error: unknown) => {
    log.debug({ err: error }, "a query failed");
    throw new HttpError(503, "unavailable", "The server cannot reach its store just now. Try again.");
  });
}

/** Gives every error the one shape `{code, message}`. */
export function answerErrors(app: FastifyInstance, { log, limits }: Context): void {
  const asHttpError = (error: FastifyError): HttpError => {
    if (error instanceof HttpError) return error;
    if (error instanceof Refusal) return new HttpError(400, error.code, error.message);
    const status = error.statusCode ?? 500;
    if (status === 413) {
      return new HttpError(413, "too-large", `The request has too many bytes. ${limitNote(limits, "maxUploadBytes")}`);
    }
    if (status < 500) return new HttpError(status, "bad-request", error.message);
    log.error({ err: error }, "a request failed");
    return new HttpError(500, "server-fault", "The server failed to answer. Its log has the cause.");
  };
  app.setErrorHandler((error: FastifyError, _request, reply) => {
    const { statusCode, code, message } = asHttpError(error);
    return reply.code(statusCode).send({ code, message });
  });
  app.setNotFoundHandler(notFound);
}

export function notFound(): never {
  throw new HttpError(404, "not-found", "There is nothing at this address.");
}
