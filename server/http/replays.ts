import { finished } from "node:stream";
import { Mutex } from "async-mutex";
import type { FastifyReply, FastifyRequest } from "fastify";
import { MAX_REPLAY_BYTES } from "../../shared/formats/replay.ts";
import type { Context } from "../context.ts";
import type { Store } from "../store/store.ts";
import { HttpError, orUnavailable } from "./errors.ts";
import type { GuardCheck } from "./guard.ts";
import { keyHashIn } from "./ladder.ts";

const MAX_BYTES_UNDER_WAY = 2 * MAX_REPLAY_BYTES;

type Handler = (request: FastifyRequest<{ Params: { id: string } }>, reply: FastifyReply) => Promise<Buffer>;

/** A replay is held whole until it has been sent. So they are loaded one at a time, and only so much is under way. */
export function replaySender(context: Context, store: Store, checkGuard: GuardCheck): Handler {
  const mutex = new Mutex();
  let bytesUnderWay = 0;
  return async (request, reply) => {
    const { id } = request.params;
    const sessionId = /^[a-z0-9]+$/.test(id) && (await orUnavailable(context, store.sessionOfMatch(id)));
    const keyHash = sessionId && keyHashIn(request);
    // Those who played a match need no password to see it again.
    const hasPlayed = keyHash && (await orUnavailable(context, store.ladder.hasPlayed(keyHash, id)));
    if (sessionId && !hasPlayed) await checkGuard(request, sessionId);
    return mutex.runExclusive(async () => {
      if (bytesUnderWay > MAX_BYTES_UNDER_WAY)
        throw new HttpError(503, "unavailable", "Too many downloads. Try again.");
      const file = sessionId ? await orUnavailable(context, store.replayFile(id)) : null;
      if (!file) throw new HttpError(404, "unknown-match", "There is no such replay. It may have expired.");
      bytesUnderWay += file.length;
      finished(reply.raw, () => {
        bytesUnderWay -= file.length;
      });
      reply.type("application/octet-stream").header("content-disposition", `attachment; filename="${id}.tilefray"`);
      return Buffer.from(file.buffer, file.byteOffset, file.length);
    });
  };
}
