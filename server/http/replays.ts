import type { FastifyReply, FastifyRequest } from "fastify";
import { FairQueue } from "../fair-queue.ts";
import type { ApiParts } from "./api.ts";
import { HttpError } from "./errors.ts";
import type { GuardCheck } from "./guard.ts";
import { keyHashIn } from "./ladder.ts";
import type { Ask } from "./queries.ts";

/** A replay is whole in memory while it is packed, and may have 60 MB. So they are loaded one at a time. */
const BOUNDS = { atOnce: 1, perAddress: 256, inAll: 2048 };

type Handler = (request: FastifyRequest<{ Params: { id: string } }>, reply: FastifyReply) => Promise<Buffer>;

export function replaySender({ store, pool, callers }: ApiParts, ask: Ask, checkGuard: GuardCheck): Handler {
  const loading = new FairQueue(BOUNDS);
  const unknown = (): HttpError => new HttpError(404, "unknown-match", "There is no such replay. It may have expired.");
  return async (request, reply) => {
    const { id } = request.params;
    const sessionId = /^[a-z0-9]+$/.test(id) && (await ask(request, () => store.sessionOfMatch(id)));
    if (!sessionId) throw unknown();
    const keyHash = keyHashIn(request);
    // Those who played a match need no password to see it again.
    const hasPlayed = keyHash && (await ask(request, () => store.ladder.hasPlayed(keyHash, id)));
    if (!hasPlayed) await checkGuard(request, sessionId);
    const address = callers.addressOf(request.raw);
    const file = await loading.run(address, async () => {
      const replay = await ask(request, () => store.replayOf(id));
      return replay && pool.packReplay(address, replay.match, replay.frames);
    });
    if (!file) throw unknown();
    reply.type("application/octet-stream").header("content-disposition", `attachment; filename="${id}.tilefray"`);
    return Buffer.from(file.buffer, file.byteOffset, file.length);
  };
}
