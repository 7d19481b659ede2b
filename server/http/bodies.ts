import type { IncomingMessage } from "node:http";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Cancel } from "../clock.ts";
import { ByteBudget } from "../fairness/byte-budget.ts";
import type { Callers } from "../gateway/callers.ts";
import { HttpError } from "./errors.ts";

/** For any route that does not set a limit of its own. */
export const SMALL_BODY_BYTES = 8192;
/** For all the bodies that are still arriving. */
const MAX_ARRIVING_BYTES = 128 * 1024 * 1024;

/**
 * Gives a route its body as bytes, whatever type it claims, so that `curl -d` works. Nothing is parsed here, and
 * nothing at all is kept of a body that no route wants.
 */
export function readBodiesAsBytes(app: FastifyInstance, callers: Callers): void {
  const budget = new ByteBudget(MAX_ARRIVING_BYTES);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", async (request: FastifyRequest, stream: IncomingMessage) => {
    if (request.is404) return undefined;
    const { bodyLimit } = request.routeOptions;
    const mostBytes = Number(request.headers["content-length"] ?? bodyLimit);
    if (mostBytes > bodyLimit) throw tooLarge(bodyLimit);
    return collect(stream, mostBytes, (cutOff) => budget.hold(callers.addressOf(request.raw), mostBytes, cutOff));
  });
}

export function bytesOf({ body }: FastifyRequest): Uint8Array {
  return (body as Uint8Array | undefined) ?? new Uint8Array();
}

/** Into one buffer. A list of the pieces would take a hundred times the memory, if each were one byte. */
function collect(stream: IncomingMessage, mostBytes: number, hold: (cutOff: () => void) => Cancel): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    let body = Buffer.alloc(mostBytes);
    let length = 0;
    const finish = (outcome: Buffer | HttpError): void => {
      stream.off("data", take);
      release();
      body = Buffer.alloc(0);
      if (outcome instanceof HttpError) reject(outcome);
      else resolve(outcome);
    };
    const take = (piece: Buffer): void => {
      if (length + piece.length > mostBytes) finish(tooLarge(mostBytes));
      else length += piece.copy(body, length);
    };
    const release = hold(() => finish(new HttpError(503, "unavailable", "Too many uploads at once. Try again.")));
    stream.on("data", take);
    // A body that gave no length is copied, so that it does not keep the room that it might have needed.
    stream.on("end", () => finish(length === mostBytes ? body : Buffer.from(body.subarray(0, length))));
    stream.on("error", () => finish(new HttpError(400, "bad-request", "The request was cut short.")));
  });
}

function tooLarge(limit: number): HttpError {
  return new HttpError(413, "too-large", `The request has too many bytes. The limit is ${limit}.`);
}
