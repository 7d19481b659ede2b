import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { quoted } from "../../../shared/formats/text.ts";
import type { Submission } from "../../../shared/protocol/submissions.ts";
import { acceptSubmission, deleteSubmission, listSubmissions } from "../../store/submissions.ts";
import type { ApiDeps } from "../api.ts";
import { HttpError } from "../errors.ts";

/** Any other text is no map's id, and PostgreSQL would refuse some. */
const ID = /^[\w-]+$/;

type WithId = { Params: { id: string } };

/** The content folder's troubles, and the maps that players have submitted. */
export function addOwnContentRoutes(app: FastifyInstance, { ownContent, store, actions }: ApiDeps): void {
  const database = store.opened.kysely;

  const deleting =
    (action: string, verb: string, accepted: boolean) =>
    async ({ params: { id } }: FastifyRequest<WithId>, reply: FastifyReply): Promise<unknown> => {
      await actions.act(
        action,
        async (transaction) => found(ID.test(id) ? await deleteSubmission(transaction, id, accepted) : null),
        ({ title }) => `${verb} the map ${quoted(title)}.`,
      );
      return reply.code(204).send();
    };

  app.get("/content", () => ownContent.foldersOfEveryNode());
  app.get("/submissions", () => listSubmissions(database, false));
  app.delete<WithId>("/submissions/:id", deleting("decline-map", "Declined", false));
  app.get("/accepted-maps", () => listSubmissions(database, true));
  app.delete<WithId>("/accepted-maps/:id", deleting("withdraw-map", "Withdrew", true));

  app.post<WithId>("/submissions/:id/accept", async ({ params: { id } }, reply) => {
    const map = await actions.act(
      "accept-map",
      async (transaction) => found(ID.test(id) ? await acceptSubmission(transaction, id) : null),
      ({ title }) => `Accepted the map ${quoted(title)}.`,
    );
    return reply.code(201).send(map);
  });
}

function found(map: Submission | null): Submission {
  if (map) return map;
  throw new HttpError(404, "unknown-submission", "There is no such map in that list. It may have been dealt with.");
}
