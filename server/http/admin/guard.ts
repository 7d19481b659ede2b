import type { FastifyInstance } from "fastify";
import type { AdminToken } from "../../admin/token.ts";
import type { Context } from "../../context.ts";
import type { Callers } from "../../gateway/callers.ts";
import { Guesses } from "../../gateway/guesses.ts";
import { HttpError } from "../errors.ts";

/** Shuts every route of `app` to all who lack the token, wherever they call from, before any body is read. */
export function requireToken(app: FastifyInstance, context: Context, callers: Callers, token: AdminToken): void {
  const guesses = new Guesses(context, "adminGuessesPerMinute", "Too many wrong tokens in a minute.");
  app.addHook("onRequest", async ({ raw, headers }, reply) => {
    reply.header("cache-control", "no-store");
    const offered = /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1];
    if (offered !== undefined) {
      // A proxy that is not trusted brings everybody from loopback. They must not use up the machine's own guesses.
      const guesser = callers.isLocal(raw) ? `local ${callers.addressOf(raw)}` : callers.addressOf(raw);
      if (guesses.isBarred(guesser)) throw new HttpError(429, "too-many-guesses", guesses.refusal);
      if (token.is(offered)) return;
      guesses.missed(guesser);
    }
    reply.header("www-authenticate", "Bearer");
    const cause = offered === undefined ? "This needs the header Authorization: Bearer TOKEN." : "The token is wrong.";
    throw new HttpError(401, "unauthorized", `${cause} To see the token, run: tilefray admin`);
  });
}
