import type { FastifyInstance } from "fastify";
import { quoted } from "../../../shared/formats/text.ts";
import type { ChatLine } from "../../../shared/protocol/messages.ts";
import type { AdminReport } from "../../../shared/protocol/reports.ts";
import type { ApiDeps } from "../api.ts";
import { HttpError } from "../errors.ts";

export function addReportRoutes(app: FastifyInstance, { reports, actions, overview }: ApiDeps): void {
  app.get("/reports", async (): Promise<AdminReport[]> => {
    const rows = await reports.list();
    if (rows.length === 0) return [];
    const [sharersOf, sessions] = await Promise.all([overview.sharers(), overview.sessions()]);
    const open = new Set(sessions.map(({ id }) => id));
    return rows.map(({ id, at, reporter, name, person, address, link, ...row }) => ({
      id,
      at,
      expiresAt: row.expires_at,
      session: row.session_id,
      reporter,
      name,
      person,
      hasKey: row.key_hash !== null,
      address,
      sharedWith: sharersOf({ keyHash: row.key_hash, address, person }),
      chat: JSON.parse(row.chat) as ChatLine[],
      link,
      hasReplay: row.replay !== null,
      isSessionOpen: open.has(row.session_id),
      watchLink: row.watch_link,
    }));
  });

  app.delete<{ Params: { id: string } }>("/reports/:id", async ({ params: { id } }, reply) => {
    await actions.act(
      "dismiss-report",
      async (transaction) => {
        const dismissing = transaction.deleteFrom("reports").where("id", "=", id).returning("name");
        const dismissed = /^[\w-]+$/.test(id) && (await dismissing.executeTakeFirst());
        if (!dismissed) throw unknownReport();
        return dismissed.name;
      },
      (name) => `Dismissed a report of ${quoted(name)}.`,
    );
    return reply.code(204).send();
  });
}

export function unknownReport(): HttpError {
  return new HttpError(404, "unknown-report", "There is no report with that id. It may have expired.");
}
