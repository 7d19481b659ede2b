import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { quoted } from "../../../shared/formats/text.ts";
import type { Context } from "../../context.ts";
import { withReplayPass } from "../../session/guard.ts";
import { deleteMatch } from "../../store/matches.ts";
import type { ApiDeps } from "../api.ts";
import { checked, HttpError } from "../errors.ts";

const MAX_LISTED_PLAYERS = 100;
const MATCHES = z.object({ before: z.coerce.number().int().min(1).default(Number.MAX_SAFE_INTEGER) });
const LADDER = z.object({ name: z.string().trim().default("") });
/** Any other text is nobody's id, and PostgreSQL would refuse some. */
const ID = /^[\w-]+$/;

type WithId = { Params: { id: string } };

/** Finished matches and the ladder, with what the public does not see of them. */
export function addResultRoutes(app: FastifyInstance, { clock }: Context, { store, actions }: ApiDeps): void {
  const { matches, ladder } = store;

  app.get("/matches", async (request) => {
    const found = await matches.latestBefore(checked(MATCHES, request.query).before);
    return found.map(({ summary, guard }) => withReplayPass(summary, guard));
  });

  app.get<WithId>("/matches/:id", async ({ params: { id } }) => {
    const match = ID.test(id) && (await matches.find(id));
    if (!match) throw unknownMatch();
    return withReplayPass(match.summary, match.guard);
  });

  app.delete<WithId>("/matches/:id", async ({ params: { id } }, reply) => {
    await actions.act(
      "delete-match",
      async (transaction) => {
        if (!ID.test(id) || !(await deleteMatch(transaction, id))) throw unknownMatch();
      },
      () => `Deleted the match ${id}.`,
    );
    return reply.code(204).send();
  });

  app.get("/ladder", (request) => {
    const { name } = checked(LADDER, request.query);
    return name ? ladder.search(name, MAX_LISTED_PLAYERS) : ladder.best(MAX_LISTED_PLAYERS);
  });

  app.delete<WithId>("/ladder/:id", async ({ params: { id } }, reply) => {
    await actions.act(
      "remove-ladder-entry",
      async (transaction) => {
        const name = ID.test(id) ? await ladder.remove(transaction, id, Math.round(clock.date())) : null;
        if (name === null) throw new HttpError(404, "unknown-player", "Nobody on the ladder has that id.");
        return name;
      },
      (name) => `Removed ${quoted(name)} from the ladder.`,
    );
    return reply.code(204).send();
  });
}

function unknownMatch(): HttpError {
  return new HttpError(404, "unknown-match", "There is no match with that id. It may have expired.");
}
