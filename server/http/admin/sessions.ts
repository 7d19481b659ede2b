import type { FastifyInstance } from "fastify";
import { readJoinCode } from "../../session/tokens.ts";
import type { ApiDeps } from "../api.ts";
import { HttpError } from "../errors.ts";

export function addSessionRoutes(app: FastifyInstance, { overview, actions, sessions }: ApiDeps): void {
  app.get("/sessions", () => overview.sessions());

  app.delete<{ Params: { id: string } }>("/sessions/:id", async (request, reply) => {
    const id = readJoinCode(request.params.id) ?? "";
    await actions.act(
      "end-session",
      async (transaction) => {
        const marking = transaction.updateTable("sessions").set({ ending: 1 }).where("id", "=", id);
        const marked = await marking.where("ending", "=", 0).returning("id").execute();
        if (marked.length > 0 || sessions.summary(id)) return;
        throw new HttpError(404, "unknown-session", "There is no session with that code. It may have ended.");
      },
      () => `Ended the session ${id}.`,
    );
    // One that was never stored has no row to mark.
    await sessions.endForOperator(id);
    return reply.code(204).send();
  });
}
