import type { FastifyInstance } from "fastify";
import { nanoid } from "nanoid";
import { z } from "zod";
import { textFault } from "../../../shared/formats/names.ts";
import {
  type AdminAnnouncement,
  MAX_ANNOUNCEMENT_LENGTH,
  MAX_ANNOUNCEMENT_MINUTES,
  USUAL_ANNOUNCEMENT_MINUTES,
} from "../../../shared/protocol/announcements.ts";
import type { Context } from "../../context.ts";
import { jsonIn } from "../../session/options/request.ts";
import type { ApiDeps } from "../api.ts";
import { bytesOf } from "../bodies.ts";
import { checked, HttpError } from "../errors.ts";

/** How long a countdown that has run out still says that the restart is now. */
const AFTER_COUNTDOWN_MS = 60_000;

const ANNOUNCEMENT = z.strictObject({
  // A script's text may come from a file, with line breaks.
  text: z.string().transform((text) => text.replace(/\s*[\t\r\n]\s*/g, " ").trim()),
  minutes: z.number().int().min(1).max(MAX_ANNOUNCEMENT_MINUTES).optional(),
  restartInSeconds: z
    .number()
    .int()
    .min(1)
    .max(MAX_ANNOUNCEMENT_MINUTES * 60)
    .optional(),
});

export function addAnnouncementRoutes(app: FastifyInstance, { clock }: Context, deps: ApiDeps): void {
  const { announcements, actions } = deps;

  app.get("/announcements", () => (announcements.standing ? [announcements.standing] : []));

  app.post("/announcements", async (request, reply) => {
    const made = announcementOf(checked(ANNOUNCEMENT, jsonIn(bytesOf(request))), Math.round(clock.date()));
    const { restartAt, ...row } = made;
    const countdown = restartAt === null ? "" : `, with a countdown of ${(restartAt - made.at) / 1000} s`;
    await actions.act(
      "announce",
      async (transaction) => {
        await transaction.deleteFrom("announcements").execute();
        await transaction
          .insertInto("announcements")
          .values({ ...row, restart_at: restartAt })
          .execute();
      },
      () => `Announced “${made.text}”${countdown}.`,
    );
    return reply.code(201).send(made);
  });

  app.delete<{ Params: { id: string } }>("/announcements/:id", async ({ params: { id } }, reply) => {
    await actions.act(
      "withdraw-announcement",
      async (transaction) => {
        const rows = await transaction.deleteFrom("announcements").returning(["id", "text"]).execute();
        const withdrawn = rows.find((row) => row.id === id);
        if (withdrawn) return withdrawn.text;
        throw new HttpError(404, "unknown-announcement", "No announcement has that id. It may have been replaced.");
      },
      (text) => `Withdrew the announcement “${text}”.`,
    );
    return reply.code(204).send();
  });
}

function announcementOf(asked: z.infer<typeof ANNOUNCEMENT>, at: number): AdminAnnouncement {
  const { text, minutes, restartInSeconds } = asked;
  const fault = textFault(text, MAX_ANNOUNCEMENT_LENGTH);
  if (fault) throw new HttpError(400, "bad-request", `text: ${fault}`);
  if (minutes && restartInSeconds) {
    throw new HttpError(400, "bad-request", "Give minutes or restartInSeconds. A countdown stands until its restart.");
  }
  const restartAt = restartInSeconds ? at + restartInSeconds * 1000 : null;
  const until = restartAt ? restartAt + AFTER_COUNTDOWN_MS : at + (minutes ?? USUAL_ANNOUNCEMENT_MINUTES) * 60_000;
  return { id: nanoid(12), text, at, until, restartAt };
}
